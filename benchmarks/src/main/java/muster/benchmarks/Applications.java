package muster.benchmarks;

import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;

/**
 * Times one step's communication in five kinds of program, on heap arrays and for problems of side
 * n. Each writes what it sends and reads what it receives. applications.c is its twin.
 */
public final class Applications {
  private static final int[] SIDES = {37, 301, 1003};

  private final Intracomm world = MPI.COMM_WORLD;
  private final int rank = world.getRank();
  private final int size = world.getSize();
  private final int up = (rank + size - 1) % size;
  private final int down = (rank + 1) % size;
  private final int n;
  private final double[] a;
  private final double[] b;
  private final int[] keys;
  private final int[] sorted;
  private final int[] counts = new int[size];
  private final int[] at = new int[size];
  private final int[] got = new int[size];
  private final int[] gotAt = new int[size];
  private final double[] sink = new double[1];
  private final Datatype columns;
  private int round;

  private Applications(int n) throws MPIException {
    this.n = n;
    int length = n * (n + 42);
    a = new double[length];
    b = new double[length];
    keys = new int[length];
    sorted = new int[length];
    int side = n / size;
    columns =
        Datatype.createResized(
            Datatype.createVector(side, side, side * size, MPI.DOUBLE), 0, 8 * side);
    columns.commit();
  }

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    for (int n : SIDES) {
      Applications each = new Applications(n);
      Timing.measure("halo", n, () -> each.exchange(n * 21), 1);
      Timing.measure("gradient", n, each::gradient, 1);
      Timing.measure("transpose", n, each::transpose, 1);
      Timing.measure("sort", n, each::sort, 1);
      Timing.measure("workers", n, each::workers, 1);
    }
    MPI.Finalize();
  }

  private void fill(int count) {
    round++;
    for (int i = 0; i < count; i++) a[i] = round + i;
  }

  private void read(int count) {
    long bits = 0;
    for (int i = 0; i < count; i++) bits += (long) b[i];
    sink[0] = (double) bits;
  }

  private void exchange(int count) throws MPIException {
    Request above = world.iRecv(b, count, MPI.DOUBLE, up, 0);
    Request below = world.iRecv(MPI.slice(b, count), count, MPI.DOUBLE, down, 1);
    fill(2 * count);
    Request.waitAll(
        new Request[] {
          above,
          below,
          world.iSend(a, count, MPI.DOUBLE, down, 0),
          world.iSend(MPI.slice(a, count), count, MPI.DOUBLE, up, 1)
        });
    read(2 * count);
  }

  private void gradient() throws MPIException {
    exchange(n);
    for (int product = 0; product < 2; product++) world.allReduce(sink, 1, MPI.DOUBLE, MPI.SUM);
  }

  private void transpose() throws MPIException {
    int side = n / size;
    fill(side * side * size);
    world.allToAll(a, 1, columns, b, side * side, MPI.DOUBLE);
    read(side * side * size);
  }

  private void sort() throws MPIException {
    int sent = 0;
    int received = 0;
    round++;
    for (int to = 0; to < size; to++) {
      at[to] = sent;
      counts[to] = n * n / size * (2 + (rank + to) % 3) / 4;
      sent += counts[to];
    }
    for (int i = 0; i < sent; i++) keys[i] = round + i;
    world.allToAll(counts, 1, MPI.INT, got, 1, MPI.INT);
    for (int from = 0; from < size; from++) {
      gotAt[from] = received;
      received += got[from];
    }
    world.allToAllv(keys, counts, at, MPI.INT, sorted, got, gotAt, MPI.INT);
    int mixed = 0;
    for (int i = 0; i < received; i++) mixed ^= sorted[i];
    sink[0] = mixed;
  }

  private void workers() throws MPIException {
    for (int worker = 1; rank == 0 && worker < size; worker++) {
      fill(3 * n);
      world.send(a, 3 * n, MPI.DOUBLE, worker, worker);
    }
    int tag = 0;
    for (int left = rank == 0 ? size - 1 : 1; left > 0; left--) {
      Status status = world.recv(b, 3 * n, MPI.DOUBLE, MPI.ANY_SOURCE, MPI.ANY_TAG);
      read(status.getCount(MPI.DOUBLE));
      tag = status.getTag();
    }
    if (rank == 0) return;
    fill(n);
    world.send(a, n, MPI.DOUBLE, 0, tag);
  }
}
