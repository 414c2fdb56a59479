package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For long shares: n - 1 steps, and each byte moves once. A rank hears from those below it, going
 * down, and then from those above, going down; it sums the two runs apart, so rank order holds.
 */
final class PairwiseReduceScatter {
  private PairwiseReduceScatter() {}

  /** In place is safe: a piece of the result covers only input that has been sent. */
  static void run(Exchange x, MemorySegment in, Shares shares, MemorySegment out) {
    long longest = 0;
    for (int rank = 0; rank < x.size(); rank++) longest = Math.max(longest, shares.bytes(rank));
    for (long at = 0; at < longest; at += x.pieceBytes()) piece(x, in, shares, out, at);
  }

  private static void piece(
      Exchange x, MemorySegment in, Shares shares, MemorySegment out, long at) {
    int rank = x.rank();
    int last = x.size() - 1;
    long bytes = pieceBytes(x, shares, rank, at);
    MemorySegment incoming = x.room(Room.INCOMING, bytes);
    MemorySegment upToOwn = x.room(Room.PARTIAL, bytes);
    MemorySegment above = x.room(Room.SPARE, bytes);
    x.copy(in, shares.offset(rank) + at, upToOwn, 0, bytes);
    for (int distance = 1; distance <= last; distance++) {
      int to = x.along(rank, distance);
      int from = x.along(rank, -distance);
      long given = pieceBytes(x, shares, to, at);
      if (given > 0) x.send(to, in, shares.offset(to) + at, given);
      if (bytes > 0) x.receive(from, from == last ? above : incoming, 0, bytes);
      x.await();
      MemorySegment sum = from < rank ? upToOwn : above;
      if (from != last) x.combine(incoming, 0, sum, 0, sum, 0, bytes);
    }
    if (rank < last) {
      x.combine(upToOwn, 0, above, 0, out, at, bytes);
    } else {
      x.copy(upToOwn, 0, out, at, bytes);
    }
  }

  private static long pieceBytes(Exchange x, Shares shares, int rank, long at) {
    return Math.clamp(shares.bytes(rank) - at, 0, x.pieceBytes());
  }
}
