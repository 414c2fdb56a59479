package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/** For all but long messages. It takes log n steps, and the root sends the message log n times. */
final class TreeBroadcast {
  private TreeBroadcast() {}

  static void run(Exchange x, MemorySegment data, long at, long bytes, int root) {
    if (x.rank() != root) Direct.receive(x, Tree.parent(x, root), data, at, bytes);
    for (int width = Tree.reach(x, root) / 2; width > 0; width /= 2) {
      int child = Tree.child(x, width);
      if (child < x.size()) x.send(child, data, at, bytes);
    }
    x.await();
  }
}
