package muster.system.verbs;

import mpi.MPI;

/** Two ranks that trade a message for ever, the second of which takes its own link down. */
public final class PulledCable {
  private PulledCable() {}

  public static void main(String[] args) throws Exception {
    MPI.Init(args);
    int rank = MPI.COMM_WORLD.getRank();
    for (int round = 0; ; round++) {
      MPI.COMM_WORLD.sendRecvReplace(new int[1], 1, MPI.INT, 1 - rank, 0, 1 - rank, 0);
      if (rank == 1 && round == 3) {
        new ProcessBuilder("/bin/ip", "link", "set", "ib0", "down").start().waitFor();
      }
    }
  }
}
