package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For long or varying shares. Each rank sends n - 1 messages, a window at a time and staggered so
 * that none is swamped, and every byte moves once.
 */
final class DirectAllToAll {
  private DirectAllToAll() {}

  static void run(Exchange x, MemorySegment in, Shares sent, MemorySegment out, Shares received) {
    int rank = x.rank();
    for (int distance = 1; distance < x.size(); distance++) {
      int to = x.along(rank, distance);
      int from = x.along(rank, -distance);
      x.send(to, in, sent.offset(to), sent.bytes(to));
      x.receive(from, out, received.offset(from), received.bytes(from));
      if (distance % Exchange.WINDOW == 0) x.await();
    }
    x.keep(
        in, sent.offset(rank), sent.bytes(rank), out, received.offset(rank), received.bytes(rank));
    x.await();
  }
}
