package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short shares. A rank holds a run of shares that starts at its own and doubles in each of log
 * n steps; a run that wraps round goes as two messages. A rank receives each byte once.
 */
final class DoublingAllGather {
  private DoublingAllGather() {}

  static void run(Exchange x, MemorySegment data, Shares shares) {
    if (shares.arePacked()) {
      packed(x, data, shares);
      return;
    }
    MemorySegment copy = x.room(Room.PARTIAL, shares.total());
    Shares inCopy = x.shares(Room.PARTIAL).varying(x.size(), 0);
    for (int rank = 0; rank < x.size(); rank++) inCopy.add(shares.bytes(rank));
    x.copy(data, shares.offset(x.rank()), copy, inCopy.offset(x.rank()), shares.bytes(x.rank()));
    packed(x, copy, inCopy);
    for (int rank = 0; rank < x.size(); rank++) {
      x.copy(copy, inCopy.offset(rank), data, shares.offset(rank), shares.bytes(rank));
    }
  }

  private static void packed(Exchange x, MemorySegment data, Shares shares) {
    int rank = x.rank();
    for (int held = 1; held < x.size(); held *= 2) {
      int count = Math.min(held, x.size() - held);
      int to = x.along(rank, -held);
      int from = x.along(rank, held);
      int sentPastEnd = rank + count - x.size();
      int receivedPastEnd = from + count - x.size();
      x.send(to, data, shares.offset(rank), shares.bytes(rank, count));
      if (sentPastEnd > 0) x.send(to, data, shares.offset(0), shares.bytes(0, sentPastEnd));
      x.receive(from, data, shares.offset(from), shares.bytes(from, count));
      if (receivedPastEnd > 0) {
        x.receive(from, data, shares.offset(0), shares.bytes(0, receivedPastEnd));
      }
      x.await();
    }
  }
}
