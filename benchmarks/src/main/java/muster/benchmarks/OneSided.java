package muster.benchmarks;

import java.nio.DoubleBuffer;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;

/** Times access to the next rank's window. one_sided.c is its twin. */
public final class OneSided {
  private static final int[] SIZES = {8, 1024, 65_536, 1_048_576};

  private OneSided() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    for (int bytes : SIZES) measure(bytes, bytes / 8);
    MPI.Finalize();
  }

  private static void measure(int bytes, int count) throws MPIException {
    int rank = MPI.COMM_WORLD.getRank();
    int other = (rank + 1) % MPI.COMM_WORLD.getSize();
    DoubleBuffer local = MPI.newDoubleBuffer(count);
    for (int i = 0; i < count; i++) local.put(i, rank + 1);
    Win window = new Win(MPI.newDoubleBuffer(count), count, 1, MPI.INFO_NULL, MPI.COMM_WORLD);
    window.fence(0);
    Timing.measure(
        "fenced",
        bytes,
        () -> {
          window.put(local, count, MPI.DOUBLE, other, 0, count, MPI.DOUBLE);
          window.fence(0);
        },
        1);
    window.fence(MPI.MODE_NOSUCCEED);
    window.lockAll(0);
    Timing.measure(
        "put",
        bytes,
        () -> {
          window.put(local, count, MPI.DOUBLE, other, 0, count, MPI.DOUBLE);
          window.flush(other);
        },
        1);
    local.put(count - 1, 0);
    Timing.measure(
        "get",
        bytes,
        () -> {
          window.get(local, count, MPI.DOUBLE, other, 0, count, MPI.DOUBLE);
          window.flush(other);
        },
        1);
    Timing.check("get", rank + 1, local.get(count - 1));
    Timing.measure(
        "accumulate",
        bytes,
        () -> {
          window.accumulate(local, count, MPI.DOUBLE, other, 0, count, MPI.DOUBLE, MPI.SUM);
          window.flush(other);
        },
        1);
    window.unlockAll();
    window.free();
  }
}
