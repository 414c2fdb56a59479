package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/** Gather and scatter: the root talks to each rank itself, so every byte moves once. */
public final class Star {
  private Star() {}

  public static void sendToRoot(Exchange x, MemorySegment in, long bytes, int root) {
    x.send(root, in, 0, bytes);
    x.await();
  }

  public static void gatherFromOthers(Exchange x, MemorySegment out, Blocks blocks) {
    for (int distance = 1; distance < x.size(); distance++) {
      int from = x.along(x.rank(), distance);
      x.receive(from, out, blocks.offset(from), blocks.bytes(from));
    }
    x.await();
  }

  public static void receiveFromRoot(Exchange x, MemorySegment out, long bytes, int root) {
    x.receive(root, out, 0, bytes);
    x.await();
  }

  public static void scatterToOthers(Exchange x, MemorySegment in, Blocks blocks) {
    for (int distance = 1; distance < x.size(); distance++) {
      int to = x.along(x.rank(), distance);
      x.send(to, in, blocks.offset(to), blocks.bytes(to));
    }
    x.await();
  }
}
