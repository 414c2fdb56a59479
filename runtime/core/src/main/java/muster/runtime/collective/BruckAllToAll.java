package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short equal shares of many ranks. A share that has a distance to go makes one hop for each
 * bit of it: log n steps and messages a rank, each with half of the shares.
 */
final class BruckAllToAll {
  private BruckAllToAll() {}

  /** On its way, a share is kept where the one that has come as far will end up. */
  static void run(Exchange x, MemorySegment in, MemorySegment out, long share) {
    int rank = x.rank();
    MemorySegment leaving = x.room(Room.PARTIAL, x.size() / 2 * share);
    MemorySegment coming = x.room(Room.INCOMING, x.size() / 2 * share);
    for (int distance = 0; distance < x.size(); distance++) {
      x.copy(in, x.along(rank, distance) * share, out, x.along(rank, -distance) * share, share);
    }
    for (int bit = 1; bit < x.size(); bit *= 2) {
      long bytes = 0;
      for (int distance = bit; distance < x.size(); distance = (distance + 1) | bit) {
        x.copy(out, x.along(rank, -distance) * share, leaving, bytes, share);
        bytes += share;
      }
      x.send(x.along(rank, bit), leaving, 0, bytes);
      x.receive(x.along(rank, -bit), coming, 0, bytes);
      x.await();
      long at = 0;
      for (int distance = bit; distance < x.size(); distance = (distance + 1) | bit) {
        x.copy(coming, at, out, x.along(rank, -distance) * share, share);
        at += share;
      }
    }
  }
}
