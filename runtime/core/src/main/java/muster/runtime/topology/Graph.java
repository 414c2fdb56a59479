package muster.runtime.topology;

import java.util.Arrays;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;

/** A graph that every rank knows whole: node i's neighbours end at index[i] in the edges. */
public final class Graph implements Topology {
  private final int[] index;
  private final int[] edges;
  private final int[] neighbours;

  Graph(int[] index, int[] edges, int rank) {
    this.index = index.clone();
    this.edges = Arrays.copyOf(edges, index[index.length - 1]);
    neighbours = neighboursOf(rank);
  }

  /** Checks a graph that is to be made of at most this many ranks. */
  static int sizeOf(int[] index, int[] edges, int ranks) {
    if (MpiError.given(index, "index").length > ranks) {
      throw new MpiError(
          Kind.ARG, "the graph has " + index.length + " nodes, but there are " + ranks + " ranks");
    }
    int end = 0;
    for (int next : index) {
      if (next < end) throw new MpiError(Kind.ARG, "index falls from " + end + " to " + next);
      end = next;
    }
    MpiError.checkLength("edges", MpiError.given(edges, "edges").length, end);
    for (int i = 0; i < end; i++) MpiError.checkRank("end of an edge", edges[i], index.length);
    return index.length;
  }

  @Override
  public int kind() {
    return GRAPH;
  }

  @Override
  public int[] sources() {
    return neighbours;
  }

  @Override
  public int[] destinations() {
    return neighbours;
  }

  public int[] index() {
    return index.clone();
  }

  public int[] edges() {
    return edges.clone();
  }

  public int[] neighboursOf(int rank) {
    MpiError.checkRank("rank", rank, index.length);
    return Arrays.copyOfRange(edges, rank == 0 ? 0 : index[rank - 1], index[rank]);
  }
}
