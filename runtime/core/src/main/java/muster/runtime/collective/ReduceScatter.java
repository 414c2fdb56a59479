package muster.runtime.collective;

import static muster.runtime.collective.Exchange.INCOMING;
import static muster.runtime.collective.Exchange.PARTIAL;
import static muster.runtime.collective.Exchange.PIECE_BYTES;
import static muster.runtime.collective.Exchange.SPARE;

import java.lang.foreign.MemorySegment;

/**
 * Pairwise: n - 1 steps, each byte moved once. A rank hears from those below it, going down, and
 * then from those above, going down; it sums the two runs apart, so rank order holds.
 */
public final class ReduceScatter {
  private ReduceScatter() {}

  /** In place is safe: a piece of the result covers only input that has been sent. */
  public static void run(Exchange x, MemorySegment in, Blocks blocks, MemorySegment out) {
    long longest = 0;
    for (int rank = 0; rank < x.size(); rank++) longest = Math.max(longest, blocks.bytes(rank));
    for (long at = 0; at < longest; at += PIECE_BYTES) piece(x, in, blocks, out, at);
  }

  private static void piece(
      Exchange x, MemorySegment in, Blocks blocks, MemorySegment out, long at) {
    int rank = x.rank();
    int last = x.size() - 1;
    MemorySegment scratch = x.scratch();
    long bytes = pieceBytes(blocks, rank, at);
    if (bytes > 0) x.copy(in, blocks.offset(rank) + at, scratch, PARTIAL, bytes);
    for (int distance = 1; distance <= last; distance++) {
      int to = x.along(rank, distance);
      int from = x.along(rank, -distance);
      long given = pieceBytes(blocks, to, at);
      if (given > 0) x.send(to, in, blocks.offset(to) + at, given);
      if (bytes > 0) x.receive(from, scratch, from == last ? SPARE : INCOMING, bytes);
      x.await();
      long sum = from < rank ? PARTIAL : SPARE;
      if (from != last) x.combine(scratch, INCOMING, scratch, sum, scratch, sum, bytes);
    }
    if (rank < last) x.combine(scratch, PARTIAL, scratch, SPARE, scratch, PARTIAL, bytes);
    if (bytes > 0) x.copy(scratch, PARTIAL, out, at, bytes);
  }

  private static long pieceBytes(Blocks blocks, int rank, long at) {
    return Math.clamp(blocks.bytes(rank) - at, 0, PIECE_BYTES);
  }
}
