package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/** Dissemination: log n rounds, in each of which a rank hears from one twice as far away. */
public final class Barrier {
  private Barrier() {}

  public static void run(Exchange x) {
    for (int distance = 1; distance < x.size(); distance *= 2) {
      x.send(x.along(x.rank(), distance), MemorySegment.NULL, 0, 0);
      x.receive(x.along(x.rank(), -distance), MemorySegment.NULL, 0, 0);
      x.await();
    }
  }
}
