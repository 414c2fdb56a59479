package muster.runtime.topology;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Communicator;
import org.jspecify.annotations.Nullable;

/**
 * Makes communicators that have a topology. Ranks keep their order, so those beyond the size of a
 * grid or a graph get null.
 */
public final class Topologies {
  private Topologies() {}

  public static @Nullable Communicator grid(Communicator comm, int[] dims, boolean[] periods) {
    int size = Cartesian.sizeOf(dims, periods, comm.size());
    return first(comm, size, comm.rank() < size ? new Cartesian(dims, periods, comm.rank()) : null);
  }

  /** The rank that this one would have in such a grid, or UNDEFINED. */
  public static int rankInGrid(Communicator comm, int[] dims, boolean[] periods) {
    return rankAmongFirst(comm, Cartesian.sizeOf(dims, periods, comm.size()));
  }

  public static @Nullable Communicator subgrid(Communicator comm, boolean[] remain) {
    Cartesian grid = of(comm, Cartesian.class);
    Cartesian slice = grid.slice(remain);
    return comm.construction().arrange(grid.ranksOf(slice, remain), slice);
  }

  public static @Nullable Communicator graph(Communicator comm, int[] index, int[] edges) {
    int size = Graph.sizeOf(index, edges, comm.size());
    return first(comm, size, comm.rank() < size ? new Graph(index, edges, comm.rank()) : null);
  }

  public static int rankInGraph(Communicator comm, int[] index, int[] edges) {
    return rankAmongFirst(comm, Graph.sizeOf(index, edges, comm.size()));
  }

  /** Each rank gives its own edges, in and out. */
  public static Communicator adjacent(
      Communicator comm,
      int[] sources,
      int @Nullable [] sourceWeights,
      int[] destinations,
      int @Nullable [] destinationWeights) {
    int in = MpiError.given(sources, "sources").length;
    int out = MpiError.given(destinations, "destinations").length;
    return withAll(
        comm,
        new DistributedGraph(
            ranks(comm, "source", sources, in),
            weights("sourceWeights", sourceWeights, in),
            ranks(comm, "destination", destinations, out),
            weights("destWeights", destinationWeights, out),
            sourceWeights != null || destinationWeights != null));
  }

  /** Any rank may give any edge: from each source go as many as its degree says. */
  public static Communicator distributed(
      Communicator comm,
      int[] sources,
      int[] degrees,
      int[] destinations,
      int @Nullable [] weights) {
    int count = MpiError.given(sources, "sources").length;
    int[] checked = ranks(comm, "source", sources, count);
    int[] ofEach = weights("degrees", MpiError.given(degrees, "degrees"), count);
    long edges = Arrays.stream(ofEach).asLongStream().sum();
    MpiError.checkLength(
        "destinations", MpiError.given(destinations, "destinations").length, edges);
    int[] from =
        IntStream.range(0, count)
            .flatMap(i -> IntStream.range(0, ofEach[i]).map(_ -> checked[i]))
            .toArray();
    int[] to = ranks(comm, "destination", destinations, from.length);
    int[] weighed = weights("weights", weights, from.length);
    EdgeEnds in = EdgeEnds.deliver(comm, to, from, weighed);
    EdgeEnds out = EdgeEnds.deliver(comm, from, to, weighed);
    return withAll(
        comm,
        new DistributedGraph(
            in.others(), in.weights(), out.others(), out.weights(), weights != null));
  }

  /** A communicator's topology, which must be of this kind. */
  public static <T extends Topology> T of(Communicator comm, Class<T> kind) {
    if (kind.isInstance(comm.topology())) return kind.cast(comm.topology());
    String name =
        kind == Cartesian.class ? "Cartesian" : kind == Graph.class ? "graph" : "distributed graph";
    throw new MpiError(Kind.TOPOLOGY, "the communicator has no " + name + " topology");
  }

  private static int[] ranks(Communicator comm, String role, int[] ranks, int count) {
    for (int i = 0; i < count; i++) MpiError.checkRank(role, ranks[i], comm.size());
    return Arrays.copyOf(ranks, count);
  }

  private static int[] weights(String name, int @Nullable [] weights, int count) {
    if (weights == null) return IntStream.generate(() -> 1).limit(count).toArray();
    MpiError.checkLength(name, weights.length, count);
    for (int i = 0; i < count; i++) {
      if (weights[i] < 0) throw new MpiError(Kind.ARG, name + "[" + i + "] is negative");
    }
    return Arrays.copyOf(weights, count);
  }

  private static int rankAmongFirst(Communicator comm, int size) {
    return comm.rank() < size ? comm.rank() : Communicator.UNDEFINED;
  }

  private static Communicator withAll(Communicator comm, Topology topology) {
    return Objects.requireNonNull(first(comm, comm.size(), topology));
  }

  private static @Nullable Communicator first(
      Communicator comm, int size, @Nullable Topology topology) {
    int[] ranks = new int[size];
    for (int rank = 0; rank < size; rank++) ranks[rank] = rank;
    return comm.construction().arrange(ranks, topology);
  }
}
