package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * Short equal shares go by doubling, in log n steps. Others go round a ring in n - 1 steps, which
 * keeps the traffic between neighbours. Each rank's own share is in place beforehand.
 */
public final class AllGather {
  private static final long RING_FROM_BYTES = 32 << 10;

  private AllGather() {}

  public static void run(Exchange x, MemorySegment data, Blocks blocks) {
    if (blocks.areEqual() && blocks.bytes(0) < RING_FROM_BYTES) {
      doubling(x, data, blocks.bytes(0));
    } else {
      ring(x, data, blocks);
    }
  }

  /** A rank holds a run of shares that starts at its own; one that wraps goes as two messages. */
  private static void doubling(Exchange x, MemorySegment data, long share) {
    for (int held = 1; held < x.size(); held *= 2) {
      int count = Math.min(held, x.size() - held);
      int to = x.along(x.rank(), -held);
      int from = x.along(x.rank(), held);
      int sentToEnd = Math.min(count, x.size() - x.rank());
      int receivedToEnd = Math.min(count, x.size() - from);
      x.send(to, data, x.rank() * share, sentToEnd * share);
      if (sentToEnd < count) x.send(to, data, 0, (count - sentToEnd) * share);
      x.receive(from, data, from * share, receivedToEnd * share);
      if (receivedToEnd < count) x.receive(from, data, 0, (count - receivedToEnd) * share);
      x.await();
    }
  }

  private static void ring(Exchange x, MemorySegment data, Blocks blocks) {
    for (int step = 0; step < x.size() - 1; step++) {
      int sent = x.along(x.rank(), -step);
      int received = x.along(sent, -1);
      x.send(x.along(x.rank(), 1), data, blocks.offset(sent), blocks.bytes(sent));
      x.receive(x.along(x.rank(), -1), data, blocks.offset(received), blocks.bytes(received));
      x.await();
    }
  }
}
