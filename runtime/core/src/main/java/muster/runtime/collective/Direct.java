package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * Gather and scatter for few ranks, for long shares, and for shares whose lengths only the root
 * knows. The root talks to each rank itself: n - 1 messages, and every byte moves once.
 */
public final class Direct {
  private Direct() {}

  public static void send(Exchange x, int to, MemorySegment in, long at, long bytes) {
    x.send(to, in, at, bytes);
    x.await();
  }

  public static void receive(Exchange x, int from, MemorySegment out, long at, long bytes) {
    x.receive(from, out, at, bytes);
    x.await();
  }

  /** The root's side. */
  public static void gather(Exchange x, MemorySegment out, Shares shares) {
    for (int from = 0; from < x.size(); from++) {
      if (from != x.rank()) x.receive(from, out, shares.offset(from), shares.bytes(from));
    }
    x.await();
  }

  /** The root's side. */
  public static void scatter(Exchange x, MemorySegment in, Shares shares) {
    for (int to = 0; to < x.size(); to++) {
      if (to != x.rank()) x.send(to, in, shares.offset(to), shares.bytes(to));
    }
    x.await();
  }
}
