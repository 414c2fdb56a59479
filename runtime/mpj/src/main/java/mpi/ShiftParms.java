package mpi;

/** A rank's partners in a shift; {@link MPI#PROC_NULL} past the edge of the grid. */
public class ShiftParms {
  public int rank_source;
  public int rank_dest;

  ShiftParms(int source, int dest) {
    rank_source = source;
    rank_dest = dest;
  }
}
