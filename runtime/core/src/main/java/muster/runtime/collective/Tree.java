package muster.runtime.collective;

/**
 * A binomial tree in which every subtree is a run of ranks, wherever the root is. The ranks fall
 * into aligned groups of 1, 2, 4 and so on; a group's head is the root if it is there, and else its
 * lowest rank. So shares need no reordering, and operands meet in rank order.
 */
final class Tree {
  private Tree() {}

  /** The width of the widest group that this rank heads. */
  static int reach(Exchange x, int root) {
    int rank = x.rank();
    if (rank == root) return Integer.highestOneBit(2 * x.size() - 1);
    return Integer.lowestOneBit(rank | Integer.highestOneBit(rank ^ root));
  }

  static int parent(Exchange x, int root) {
    int group = -2 * reach(x, root);
    return (x.rank() & group) == (root & group) ? root : x.rank() & group;
  }

  /** The head of the neighbouring group of a width below the reach. It may be past the end. */
  static int child(Exchange x, int width) {
    return (x.rank() & -width) ^ width;
  }
}
