package muster.examples;

import java.util.Locale;
import mpi.Comm;
import mpi.MPI;
import mpi.MPIException;

/** Passes a token round all ranks, each adding its rank plus one. Argument: the number of laps. */
public final class Ring {
  private static final int TAG = 1;

  private Ring() {}

  public static void main(String[] args) throws MPIException {
    int laps = Answers.size(MPI.Init(args), 1000);
    Comm world = MPI.COMM_WORLD;
    int rank = world.getRank();
    int size = world.getSize();
    int next = (rank + 1) % size;
    int previous = (rank + size - 1) % size;

    long[] token = {0};
    for (int lap = 0; lap < laps; lap++) {
      if (rank == 0) {
        token[0]++;
        // One call for both, since in a ring of one a plain send might wait for its own receive.
        world.sendRecvReplace(token, 1, MPI.LONG, next, TAG, previous, TAG);
      } else {
        world.recv(token, 1, MPI.LONG, previous, TAG);
        token[0] += rank + 1;
        world.send(token, 1, MPI.LONG, next, TAG);
      }
    }
    if (rank == 0) {
      long expected = laps * (size * (size + 1L) / 2);
      Answers.require(token[0] == expected, "the token holds " + token[0] + ", not " + expected);
      System.out.printf(
          Locale.ROOT,
          "After %d laps of %d ranks the token holds %d: correct%n",
          laps,
          size,
          token[0]);
    }
    MPI.Finalize();
  }
}
