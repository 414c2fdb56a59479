package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/** For short shares of many ranks. A reduce of the whole vector, then a scatter: 2 log n steps. */
final class TreeReduceScatter {
  private TreeReduceScatter() {}

  static void run(Exchange x, MemorySegment in, Shares shares, MemorySegment out) {
    MemorySegment whole = x.room(Room.WHOLE, x.rank() == 0 ? shares.total() : 0);
    Collectives.reduce(x, in, whole, shares.total(), 0);
    Collectives.deal(x, whole, shares, out);
  }
}
