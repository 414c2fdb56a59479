package muster.benchmarks;

import java.nio.DoubleBuffer;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/**
 * Times five operations and checks what each delivered. Usage: {@code Micro array|direct BYTES...}.
 * Prints "operation bytes microseconds", each the median of nine samples. micro.c is its twin.
 */
public final class Micro {
  private static final int WINDOW = 32;

  private final Intracomm world = MPI.COMM_WORLD;
  private final int rank = world.getRank();
  private final int size = world.getSize();
  private final int count;
  private final Object in;
  private final Object out;

  private Micro(boolean direct, int count) throws MPIException {
    this.count = count;
    in = direct ? MPI.newDoubleBuffer(count * size) : new double[count * size];
    out = direct ? MPI.newDoubleBuffer(count * size) : new double[count * size];
    for (int i = 0; i < count * size; i++) view(in).put(i, rank + i);
  }

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    for (int arg = 1; arg < args.length; arg++) {
      new Micro(args[0].equals("direct"), Integer.parseInt(args[arg]) / 8).measureAll();
    }
    MPI.Finalize();
  }

  private void measureAll() throws MPIException {
    int last = count - 1;
    measure("pingpong", this::pingpong, 2, rank < 2, last);
    measure("stream", this::stream, WINDOW, rank == 1, last);
    measure(
        "allreduce",
        () -> world.allReduce(in, out, count, MPI.DOUBLE, MPI.SUM),
        1,
        true,
        (double) last * size + size * (size - 1) / 2.0);
    measure("bcast", this::bcast, 2, true, rank == 1 ? last : last + 1);
    measure(
        "alltoall",
        () -> world.allToAll(in, count, MPI.DOUBLE, out, count, MPI.DOUBLE),
        1,
        true,
        (double) rank * count + last);
  }

  private void pingpong() throws MPIException {
    if (rank == 0) {
      world.send(in, count, MPI.DOUBLE, 1, 1);
      world.recv(out, count, MPI.DOUBLE, 1, 1);
    } else if (rank == 1) {
      world.recv(out, count, MPI.DOUBLE, 0, 1);
      world.send(out, count, MPI.DOUBLE, 0, 1);
    }
  }

  private void stream() throws MPIException {
    if (rank == 0) {
      for (int i = 0; i < WINDOW; i++) world.send(in, count, MPI.DOUBLE, 1, 2);
      world.recv(out, 0, MPI.DOUBLE, 1, 3);
    } else if (rank == 1) {
      for (int i = 0; i < WINDOW; i++) world.recv(out, count, MPI.DOUBLE, 0, 2);
      world.send(in, 0, MPI.DOUBLE, 0, 3);
    }
  }

  private void bcast() throws MPIException {
    world.bcast(rank == 0 ? in : out, count, MPI.DOUBLE, 0);
    world.bcast(rank == 1 ? in : out, count, MPI.DOUBLE, 1);
  }

  private void measure(
      String name, Timing.Step step, int operations, boolean receives, double expectedLast)
      throws MPIException {
    view(out).put(count - 1, -1);
    Timing.measure(name, count * 8, step, operations);
    if (receives && view(out).get(count - 1) != expectedLast) {
      throw new IllegalStateException(
          name + " delivered " + view(out).get(count - 1) + ", not " + expectedLast);
    }
  }

  private static DoubleBuffer view(Object buffer) {
    return buffer instanceof double[] array ? DoubleBuffer.wrap(array) : (DoubleBuffer) buffer;
  }
}
