package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/** For long shares. They go round in n - 1 steps, and a rank talks only to the two beside it. */
final class RingAllGather {
  private RingAllGather() {}

  static void run(Exchange x, MemorySegment data, Shares shares) {
    for (int step = 0; step < x.size() - 1; step++) {
      int sent = x.along(x.rank(), -step);
      int received = x.along(sent, -1);
      x.send(x.along(x.rank(), 1), data, shares.offset(sent), shares.bytes(sent));
      x.receive(x.along(x.rank(), -1), data, shares.offset(received), shares.bytes(received));
      x.await();
    }
  }
}
