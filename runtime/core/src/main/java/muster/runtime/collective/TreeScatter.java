package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short shares of many ranks. It takes log n steps and the root talks to log n ranks, but a
 * share is passed on up to log n times.
 */
final class TreeScatter {
  private TreeScatter() {}

  static void run(
      Exchange x, MemorySegment in, Shares shares, MemorySegment out, long outAt, int root) {
    int rank = x.rank();
    if (rank == root) {
      toChildren(x, in, 0, shares, root);
      return;
    }
    long bytes = shares.bytes(rank, Tree.reach(x, root));
    MemorySegment subtree = x.room(Room.PARTIAL, bytes);
    Direct.receive(x, Tree.parent(x, root), subtree, 0, bytes);
    toChildren(x, subtree, shares.offset(rank), shares, root);
    x.copy(subtree, 0, out, outAt, shares.bytes(rank));
  }

  private static void toChildren(
      Exchange x, MemorySegment from, long origin, Shares shares, int root) {
    for (int width = Tree.reach(x, root) / 2; width > 0; width /= 2) {
      int child = Tree.child(x, width);
      if (child >= x.size()) continue;
      x.send(child, from, shares.offset(child) - origin, shares.bytes(child, width));
    }
    x.await();
  }
}
