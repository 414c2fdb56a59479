package muster.benchmarks;

import mpi.MPI;
import mpi.MPIException;

/**
 * The smallest whole job, for timing a launch: every rank joins one reduction and rank 0 prints it.
 */
public final class Hello {
  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    int[] ranks = {1};
    MPI.COMM_WORLD.allReduce(ranks, 1, MPI.INT, MPI.SUM);
    if (MPI.COMM_WORLD.getRank() == 0) System.out.println("ranks " + ranks[0]);
    MPI.Finalize();
  }
}
