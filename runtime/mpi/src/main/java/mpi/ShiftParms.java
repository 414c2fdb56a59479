package mpi;

/** A rank's partners in a shift; {@link MPI#PROC_NULL} beyond an edge that does not wrap. */
public final class ShiftParms {
  private final int source;
  private final int destination;

  ShiftParms(int source, int destination) {
    this.source = source;
    this.destination = destination;
  }

  public int getRankSource() {
    return source;
  }

  public int getRankDest() {
    return destination;
  }
}
