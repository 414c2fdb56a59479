package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/** For where messages are dear. Up a tree and down again: 2 log n steps, but only 2n messages. */
final class TreeBarrier {
  private TreeBarrier() {}

  static void run(Exchange x) {
    arrive(x);
    release(x);
  }

  /** Rank 0 returns once all have called this. */
  static void arrive(Exchange x) {
    for (int width = 1; width < Tree.reach(x, 0); width *= 2) {
      int child = Tree.child(x, width);
      if (child < x.size()) x.receive(child, MemorySegment.NULL, 0, 0);
    }
    x.await();
    if (x.rank() > 0) Direct.send(x, Tree.parent(x, 0), MemorySegment.NULL, 0, 0);
  }

  /** Nobody returns before rank 0 has called this. */
  static void release(Exchange x) {
    TreeBroadcast.run(x, MemorySegment.NULL, 0, 0, 0);
  }
}
