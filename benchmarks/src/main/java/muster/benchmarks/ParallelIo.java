package muster.benchmarks;

import java.nio.DoubleBuffer;
import mpi.Datatype;
import mpi.File;
import mpi.MPI;
import mpi.MPIException;

/**
 * Times MPI-IO on a file in memory, so that no disk hides the library. parallel_io.c is its twin.
 */
public final class ParallelIo {
  private static final int BLOCK = 8;
  private static final int[] SIZES = {1024, 65_536, 4_194_304};

  private ParallelIo() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    Datatype tile =
        Datatype.createResized(
            Datatype.createContiguous(BLOCK, MPI.DOUBLE), 0, 8 * BLOCK * MPI.COMM_WORLD.getSize());
    tile.commit();
    for (int bytes : SIZES) measure(bytes, bytes / 8, tile);
    MPI.Finalize();
  }

  private static void measure(int bytes, int count, Datatype tile) throws MPIException {
    int rank = MPI.COMM_WORLD.getRank();
    long own = (long) rank * bytes;
    DoubleBuffer data = MPI.newDoubleBuffer(count);
    for (int i = 0; i < count; i++) data.put(i, rank + i);
    File file =
        new File(
            MPI.COMM_WORLD,
            "/dev/shm/data",
            MPI.MODE_CREATE | MPI.MODE_RDWR | MPI.MODE_DELETE_ON_CLOSE);
    Timing.measure("write", bytes, () -> file.writeAt(own, data, count, MPI.DOUBLE), 1);
    Timing.measure("read", bytes, () -> file.readAt(own, data, count, MPI.DOUBLE), 1);
    file.setView(8L * BLOCK * rank, MPI.DOUBLE, tile, "native");
    Timing.measure(
        "write-interleaved", bytes, () -> file.writeAtAll(0, data, count, MPI.DOUBLE), 1);
    data.put(count - 1, -1);
    Timing.measure("read-interleaved", bytes, () -> file.readAtAll(0, data, count, MPI.DOUBLE), 1);
    Timing.check("read-interleaved", rank + count - 1, data.get(count - 1));
    file.close();
  }
}
