package muster.system.network;

import java.util.Arrays;
import mpi.Comm;
import mpi.MPI;
import mpi.MPIException;

/** An MPI program in which each rank sends the next enough to show in an interface's counter. */
public final class Traffic {
  static final int BYTES = 4 << 20;

  private Traffic() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    Comm world = MPI.COMM_WORLD;
    int next = (world.getRank() + 1) % world.getSize();
    int previous = (world.getRank() + world.getSize() - 1) % world.getSize();
    byte[] message = new byte[BYTES];
    Arrays.fill(message, (byte) world.getRank());
    world.sendRecvReplace(message, BYTES, MPI.BYTE, next, 0, previous, 0);
    if (message[BYTES - 1] != previous) throw new AssertionError("the message did not arrive");
    MPI.Finalize();
  }
}
