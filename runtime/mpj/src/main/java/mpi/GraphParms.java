package mpi;

/** A graph in which the neighbours of node i end at index[i] in the edges. */
public class GraphParms {
  public int[] index = {};
  public int[] edges = {};

  public GraphParms() {}
}
