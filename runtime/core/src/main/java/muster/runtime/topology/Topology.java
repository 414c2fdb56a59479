package muster.runtime.topology;

/** Who a rank's neighbours are. The arrays are shared, and must not be changed. */
public sealed interface Topology permits Cartesian, Graph, DistributedGraph {
  int CART = 1;
  int GRAPH = 2;
  int DIST_GRAPH = 3;

  /** One of the constants above. */
  int kind();

  /** The ranks that a neighbourhood collective receives from, in the order of their blocks. */
  int[] sources();

  /** The ranks that it sends to. */
  int[] destinations();
}
