package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For any team and operation. In log n steps, each rank's partial result comes to cover all ranks
 * up to it. The exclusive form then shifts the results up by one rank, and leaves rank 0's alone.
 */
final class DoublingScan {
  private DoublingScan() {}

  static void run(
      Exchange x,
      MemorySegment in,
      long inAt,
      MemorySegment out,
      long outAt,
      long bytes,
      boolean exclusive) {
    MemorySegment partial = x.room(Room.PARTIAL, bytes);
    MemorySegment incoming = x.room(Room.INCOMING, bytes);
    x.copy(in, inAt, partial, 0, bytes);
    for (int distance = 1; distance < x.size(); distance *= 2) {
      shift(x, distance, partial, incoming, 0, bytes);
      if (x.rank() >= distance) x.combine(incoming, 0, partial, 0, partial, 0, bytes);
    }
    if (exclusive) {
      shift(x, 1, partial, out, outAt, bytes);
    } else {
      x.copy(partial, 0, out, outAt, bytes);
    }
  }

  private static void shift(
      Exchange x, int distance, MemorySegment from, MemorySegment into, long at, long bytes) {
    if (x.rank() + distance < x.size()) x.send(x.rank() + distance, from, 0, bytes);
    if (x.rank() >= distance) x.receive(x.rank() - distance, into, at, bytes);
    x.await();
  }
}
