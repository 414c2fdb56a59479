package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short shares of many ranks. It takes log n steps and the root hears from log n ranks, but a
 * share is passed on up to log n times.
 */
final class TreeGather {
  private TreeGather() {}

  static void run(
      Exchange x, MemorySegment in, long inAt, MemorySegment out, Shares shares, int root) {
    int rank = x.rank();
    if (rank == root) {
      fromChildren(x, out, 0, shares, root);
      return;
    }
    long bytes = shares.bytes(rank, Tree.reach(x, root));
    MemorySegment subtree = x.room(Room.PARTIAL, bytes);
    x.copy(in, inAt, subtree, 0, shares.bytes(rank));
    fromChildren(x, subtree, shares.offset(rank), shares, root);
    Direct.send(x, Tree.parent(x, root), subtree, 0, bytes);
  }

  private static void fromChildren(
      Exchange x, MemorySegment into, long origin, Shares shares, int root) {
    for (int width = 1; width < Tree.reach(x, root); width *= 2) {
      int child = Tree.child(x, width);
      if (child >= x.size()) continue;
      x.receive(child, into, shares.offset(child) - origin, shares.bytes(child, width));
    }
    x.await();
  }
}
