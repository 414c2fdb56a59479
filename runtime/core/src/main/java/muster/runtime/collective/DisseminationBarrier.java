package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For any team. In each of log n steps a rank hears from one twice as far away: n log n messages.
 */
final class DisseminationBarrier {
  private DisseminationBarrier() {}

  static void run(Exchange x) {
    for (int distance = 1; distance < x.size(); distance *= 2) {
      x.send(x.along(x.rank(), distance), MemorySegment.NULL, 0, 0);
      x.receive(x.along(x.rank(), -distance), MemorySegment.NULL, 0, 0);
      x.await();
    }
  }
}
