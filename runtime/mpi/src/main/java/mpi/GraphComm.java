package mpi;

import muster.runtime.topology.DistributedGraph;
import muster.runtime.topology.Graph;
import muster.runtime.topology.Topologies;

/** A communicator whose ranks are the nodes of a graph, or of a distributed graph. */
public final class GraphComm extends Intracomm {
  GraphComm() {}

  @Override
  GraphComm blank() {
    return new GraphComm();
  }

  @Override
  public GraphComm dup() throws MPIException {
    return (GraphComm) super.dup();
  }

  @Override
  public GraphComm dupWithInfo(Info info) throws MPIException {
    return (GraphComm) super.dupWithInfo(info);
  }

  @Override
  public GraphComm iDup() throws MPIException {
    return (GraphComm) super.iDup();
  }

  @Override
  public GraphComm clone() {
    return (GraphComm) super.clone();
  }

  private Graph graph() throws MPIException {
    return Topologies.of(core(), Graph.class);
  }

  /** The graph as {@link #createGraph} took it. */
  public GraphParms getDims() throws MPIException {
    return call(() -> new GraphParms(graph().index(), graph().edges()));
  }

  /** A node's neighbours, in a graph that is not distributed. */
  public int[] getNeighbors(int rank) throws MPIException {
    return call(() -> graph().neighboursOf(rank));
  }

  /** This rank's edges in a distributed graph. */
  public DistGraphNeighbors getDistGraphNeighbors() throws MPIException {
    return call(() -> new DistGraphNeighbors(Topologies.of(core(), DistributedGraph.class)));
  }

  /** The rank that this one would have in such a graph, or {@link MPI#UNDEFINED}. */
  public int map(int[] index, int[] edges) throws MPIException {
    return call(() -> Topologies.rankInGraph(core(), index, edges));
  }
}
