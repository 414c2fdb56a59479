package mpi;

import muster.runtime.comm.Communicator;
import muster.runtime.topology.Graph;
import muster.runtime.topology.Topologies;

/** A communicator whose ranks are the nodes of a graph. */
public class Graphcomm extends Intracomm {
  Graphcomm(Communicator core) {
    super(core);
  }

  @Override
  Comm like(Communicator core) {
    return new Graphcomm(core);
  }

  private Graph graph() {
    return Topologies.of(core(), Graph.class);
  }

  /** The graph as {@link #Create_graph} took it. */
  public GraphParms Get() throws MPIException {
    GraphParms parms = new GraphParms();
    parms.index = graph().index();
    parms.edges = graph().edges();
    return parms;
  }

  public int[] Neighbours(int rank) throws MPIException {
    return MPI.call(() -> graph().neighboursOf(rank));
  }

  /** The rank that this one would have in such a graph, or {@link MPI#UNDEFINED}. */
  public int Map(int[] index, int[] edges) throws MPIException {
    return MPI.defined(MPI.call(() -> Topologies.rankInGraph(core(), index, edges)));
  }
}
