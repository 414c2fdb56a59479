package muster.system.mpi;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;

/** A program that makes every form of every call, on arrays and on buffers, and checks each. */
public final class EveryCall {
  private final Intracomm comm;
  private final boolean direct;
  private final int rank;
  private final int size;
  private final int root;
  private final int[] ones;
  private final int[] backwards;

  private EveryCall(Intracomm comm, boolean direct) throws MPIException {
    this.comm = comm;
    this.direct = direct;
    rank = comm.getRank();
    size = comm.getSize();
    root = size / 2;
    ones = each(r -> 1);
    backwards = each(r -> size - 1 - r);
  }

  public static void main(String[] args) throws Exception {
    MPI.Init(args);
    int rank = MPI.COMM_WORLD.getRank();
    for (Intracomm comm : new Intracomm[] {MPI.COMM_WORLD, MPI.COMM_WORLD.split(rank % 2, -rank)}) {
      for (boolean direct : new boolean[] {false, true}) {
        EveryCall calls = new EveryCall(comm, direct);
        calls.messages();
        calls.gathers();
        calls.scatters();
        calls.exchanges();
        calls.reductions();
      }
    }
    WindowCalls.checkAll();
    FileCalls.checkAll(args[0]);
    MPI.Finalize();
    System.out.println("checked");
  }

  private void messages() throws MPIException {
    int next = (rank + 1) % size;
    int previous = (rank + size - 1) % size;
    int count = 1_000_003;
    IntBuffer from = IntBuffer.wrap(IntStream.range(rank, rank + count).toArray());
    IntBuffer to = direct ? MPI.newIntBuffer(count) : IntBuffer.allocate(count);
    Request.waitAll(
        new Request[] {
          comm.iRecv(to, count, MPI.INT, previous, 1), comm.isSend(from, count, MPI.INT, next, 1)
        });
    expect(to, IntStream.range(previous, previous + count).toArray());

    Request receive = comm.iRecv(to, 1, MPI.INT, MPI.ANY_SOURCE, 2);
    comm.sSend(of(rank), 1, MPI.INT, next, 2);
    Status status = receive.testStatus();
    while (status == null) status = receive.testStatus();
    expect(of(status.getSource(), to.get(0)), previous, previous);

    Object token = of(rank);
    comm.sendRecvReplace(token, 1, MPI.INT, next, 3, previous, 3);
    expect(token, previous);
  }

  private void gathers() throws MPIException {
    Object[] all = {room(), room(), rank == root ? ownAt(rank) : of(rank), ownAt(backwards[rank])};
    comm.gather(of(rank), 1, MPI.INT, rank == root ? all[0] : null, 1, MPI.INT, root);
    comm.gatherv(of(rank), 1, MPI.INT, all[1], ones, backwards, MPI.INT, root);
    comm.gather(all[2], 1, MPI.INT, root);
    if (rank == root) {
      comm.gatherv(all[3], ones, backwards, MPI.INT, root);
      expectGathered(all);
    } else {
      comm.gatherv(of(rank), 1, MPI.INT, root);
    }

    all = new Object[] {room(), room(), ownAt(rank), ownAt(backwards[rank])};
    comm.allGather(of(rank), 1, MPI.INT, all[0], 1, MPI.INT);
    comm.allGatherv(of(rank), 1, MPI.INT, all[1], ones, backwards, MPI.INT);
    comm.allGather(all[2], 1, MPI.INT);
    comm.allGatherv(all[3], ones, backwards, MPI.INT);
    expectGathered(all);
  }

  private void expectGathered(Object[] all) {
    for (int i = 0; i < all.length; i++) expect(all[i], i % 2 == 0 ? each(r -> r) : backwards);
  }

  private void scatters() throws MPIException {
    Object all = rank == root ? of(each(r -> r)) : null;
    Object[] own = {of(-1), of(-1), of(-1), of(-1)};
    comm.scatter(all, 1, MPI.INT, own[0], 1, MPI.INT, root);
    comm.scatterv(all, ones, backwards, MPI.INT, own[1], 1, MPI.INT, root);
    comm.scatter(rank == root ? all : own[2], 1, MPI.INT, root);
    if (rank == root) {
      comm.scatterv(all, ones, backwards, MPI.INT, root);
      expect(all, each(r -> r));
    } else {
      comm.scatterv(own[3], 1, MPI.INT, root);
    }
    for (int i = 0; i < (rank == root ? 2 : 4); i++) {
      expect(own[i], i % 2 == 0 ? rank : backwards[rank]);
    }
  }

  private void exchanges() throws MPIException {
    Object value = of(rank);
    comm.bcast(value, 1, MPI.INT, root);
    expect(value, root);
    comm.barrier();
    Object from = of(each(r -> 100 * rank + r));
    Object to = room();
    comm.allToAll(from, 1, MPI.INT, to, 1, MPI.INT);
    expect(to, each(r -> 100 * r + rank));
    comm.allToAllv(from, ones, each(r -> r), MPI.INT, to, ones, backwards, MPI.INT);
    expect(to, each(r -> 100 * backwards[r] + rank));
  }

  private void reductions() throws MPIException {
    int bit = 1 << rank;
    int all = (1 << size) - 1;
    Object[] got = {of(0), of(bit), of(0), of(bit), of(0), of(bit), of(bit), of(bit)};
    comm.reduce(of(bit), got[0], 1, MPI.INT, MPI.SUM, root);
    comm.reduce(got[1], 1, MPI.INT, MPI.SUM, root);
    comm.allReduce(of(bit), got[2], 1, MPI.INT, MPI.SUM);
    comm.allReduce(got[3], 1, MPI.INT, MPI.SUM);
    comm.scan(of(bit), got[4], 1, MPI.INT, MPI.SUM);
    comm.scan(got[5], 1, MPI.INT, MPI.SUM);
    comm.exScan(of(bit), got[6], 1, MPI.INT, MPI.SUM);
    comm.exScan(got[7], 1, MPI.INT, MPI.SUM);
    int[] results = {all, all, 2 * bit - 1, Math.max(1, bit - 1)};
    for (int i = rank == root ? 0 : 2; i < got.length; i++) expect(got[i], results[i / 2]);

    int[] terms = each(r -> r * bit);
    got = new Object[] {room(), room(), of(terms), of(terms)};
    comm.reduceScatter(of(terms), got[0], ones, MPI.INT, MPI.SUM);
    comm.reduceScatterBlock(of(terms), got[1], 1, MPI.INT, MPI.SUM);
    comm.reduceScatter(got[2], ones, MPI.INT, MPI.SUM);
    comm.reduceScatterBlock(got[3], 1, MPI.INT, MPI.SUM);
    for (Object share : got) expect(share, rank * all);
  }

  private int[] each(IntUnaryOperator ofRank) {
    return IntStream.range(0, size).map(ofRank).toArray();
  }

  private Object of(int... values) {
    return direct ? MPI.newIntBuffer(values.length).put(values) : values.clone();
  }

  private Object room() {
    return ownAt(-1);
  }

  private Object ownAt(int place) {
    return of(each(r -> r == place ? rank : -1));
  }

  private static void expect(Object buffer, int... start) {
    int[] values = new int[start.length];
    (buffer instanceof int[] array ? IntBuffer.wrap(array) : (IntBuffer) buffer).get(0, values);
    if (!Arrays.equals(values, start)) {
      throw new AssertionError("differs at " + Arrays.mismatch(values, start));
    }
  }
}
