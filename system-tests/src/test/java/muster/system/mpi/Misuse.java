package muster.system.mpi;

import mpi.MPI;
import mpi.MPIException;

/** A program in which every rank sends more than its array holds. */
public final class Misuse {
  private Misuse() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    MPI.COMM_WORLD.barrier();
    MPI.COMM_WORLD.send(new int[2], 3, MPI.INT, 0, 0);
    MPI.Finalize();
  }
}
