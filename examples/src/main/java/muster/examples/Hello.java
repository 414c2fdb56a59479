package muster.examples;

import mpi.MPI;
import mpi.MPIException;

/** Every rank says where it runs, and rank 0 checks that each answered in its place. */
public final class Hello {
  private Hello() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    int rank = MPI.COMM_WORLD.getRank();
    int size = MPI.COMM_WORLD.getSize();
    System.out.println("Hello from rank " + rank + " of " + size + " on " + MPI.getProcessorName());

    int[] present = new int[size];
    MPI.COMM_WORLD.gather(new int[] {rank}, 1, MPI.INT, present, 1, MPI.INT, 0);
    if (rank == 0) {
      for (int other = 0; other < size; other++) {
        Answers.require(
            present[other] == other, "rank " + present[other] + " answered for " + other);
      }
      System.out.println("Every rank answered: correct");
    }
    MPI.Finalize();
  }
}
