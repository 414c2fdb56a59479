package muster.benchmarks;

import java.nio.DoubleBuffer;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/** Times non-blocking collectives and checks what each delivered. nonblocking.c is its twin. */
public final class Nonblocking {
  private static final int OUTSTANDING = 8;
  private static final int[] SIZES = {8, 1024, 65_536, 1_048_576};

  private final Intracomm world = MPI.COMM_WORLD;
  private final int rank = world.getRank();
  private final int size = world.getSize();
  private final int count;
  private final DoubleBuffer in;
  private final DoubleBuffer out;
  private final DoubleBuffer[] results = new DoubleBuffer[OUTSTANDING];
  private final Request[] requests = new Request[OUTSTANDING];

  private Nonblocking(int count) throws MPIException {
    this.count = count;
    in = MPI.newDoubleBuffer(count * Math.max(size, OUTSTANDING));
    out = MPI.newDoubleBuffer(in.capacity());
    for (int i = 0; i < in.capacity(); i++) in.put(i, rank + i);
    for (int i = 0; i < OUTSTANDING; i++) results[i] = out.slice(i * count, count);
  }

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    Timing.measure("ibarrier", 0, () -> MPI.COMM_WORLD.iBarrier().waitFor(), 1);
    for (int bytes : SIZES) new Nonblocking(bytes / 8).measureAll();
    MPI.Finalize();
  }

  private void measureAll() throws MPIException {
    double last = count - 1;
    double sum = last * size + size * (size - 1) / 2.0;
    measure("ibcast", this::bcast, 2, rank == 1 ? last : last + 1);
    measure(
        "iallreduce",
        () -> world.iAllReduce(in, out, count, MPI.DOUBLE, MPI.SUM).waitFor(),
        1,
        sum);
    measure("overlapped", this::overlapped, OUTSTANDING, sum);
    measure(
        "ialltoall",
        () -> world.iAllToAll(in, count, MPI.DOUBLE, out, count, MPI.DOUBLE).waitFor(),
        1,
        (double) rank * count + last);
  }

  private void bcast() throws MPIException {
    for (int root = 0; root < 2; root++) {
      world.iBcast(rank == root ? in : out, count, MPI.DOUBLE, root).waitFor();
    }
  }

  private void overlapped() throws MPIException {
    for (int i = 0; i < OUTSTANDING; i++) {
      requests[i] = world.iAllReduce(in, results[i], count, MPI.DOUBLE, MPI.SUM);
    }
    Request.waitAll(requests);
  }

  private void measure(String name, Timing.Step step, int operations, double expectedLast)
      throws MPIException {
    out.put(count - 1, -1);
    Timing.measure(name, 8 * count, step, operations);
    Timing.check(name, expectedLast, out.get(count - 1));
  }
}
