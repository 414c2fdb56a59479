package muster.runtime.topology;

/** One rank's edges in a graph that no rank knows whole. Without weights, each edge has 1. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record DistributedGraph(
    int[] sources,
    int[] sourceWeights,
    int[] destinations,
    int[] destinationWeights,
    boolean isWeighted)
    implements Topology {
  @Override
  public int kind() {
    return DIST_GRAPH;
  }
}
