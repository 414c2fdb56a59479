package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For any team and operation. It takes log n steps, and each rank but the root sends the vector
 * once. The operands are bracketed alike whatever the root.
 */
final class TreeReduce {
  private TreeReduce() {}

  static void run(
      Exchange x,
      MemorySegment in,
      long inAt,
      MemorySegment out,
      long outAt,
      long bytes,
      int root) {
    boolean isRoot = x.rank() == root;
    MemorySegment partial = in;
    long partialAt = inAt;
    for (int width = 1; width < Tree.reach(x, root); width *= 2) {
      int child = Tree.child(x, width);
      if (child >= x.size()) continue;
      MemorySegment incoming = x.room(Room.INCOMING, bytes);
      MemorySegment sum = isRoot ? out : x.room(Room.PARTIAL, bytes);
      long sumAt = isRoot ? outAt : 0;
      Direct.receive(x, child, incoming, 0, bytes);
      if (child > x.rank()) {
        x.combine(partial, partialAt, incoming, 0, sum, sumAt, bytes);
      } else {
        x.combine(incoming, 0, partial, partialAt, sum, sumAt, bytes);
      }
      partial = sum;
      partialAt = sumAt;
    }
    if (isRoot) {
      x.copy(partial, partialAt, out, outAt, bytes);
    } else {
      Direct.send(x, Tree.parent(x, root), partial, partialAt, bytes);
    }
  }
}
