package muster.examples;

import mpi.MPI;
import mpi.MPIException;

/** Fails on purpose and in the same way on every rank, to show the trace folded into one. */
public final class EveryRankThrows {
  private EveryRankThrows() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    MPI.COMM_WORLD.barrier();
    loadMesh("wing.mesh");
    MPI.Finalize();
  }

  private static void loadMesh(String name) {
    throw new IllegalStateException(name + " has no cells (this example fails on purpose)");
  }
}
