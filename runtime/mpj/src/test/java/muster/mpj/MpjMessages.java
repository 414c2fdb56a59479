package muster.mpj;

import static muster.mpj.EveryMpjCall.refused;
import static muster.mpj.EveryMpjCall.same;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Prequest;
import mpi.Request;
import mpi.Status;

/** Each rank sends to the next. */
final class MpjMessages {
  private final Intracomm world = MPI.COMM_WORLD;
  private final int rank = world.Rank();
  private final int next = (rank + 1) % world.Size();
  private final int previous = (rank + world.Size() - 1) % world.Size();

  void checkAll() throws Exception {
    offsetsAndStatus();
    longObjectsMoveWhileTheirReceiverSends();
    objectsKeepTheirPlaceInTheOrder();
    derivedTypes();
    persistentAndCancelled();
    packed();
    threads();
    misuse();
  }

  private void offsetsAndStatus() {
    long[] got = new long[5];
    Status status =
        world.Sendrecv(
            new long[] {-1, rank, 7},
            1,
            2,
            MPI.LONG,
            next,
            3,
            got,
            2,
            3,
            MPI.LONG,
            MPI.ANY_SOURCE,
            3);
    same(new long[] {0, 0, previous, 7, 0}, got);
    same(
        new int[] {previous, 3, 2, 2},
        new int[] {status.source, status.tag, status.count, status.Get_count(MPI.LONG)});
    boolean[] flags = {false, rank == 0};
    world.Sendrecv_replace(flags, 1, 1, MPI.BOOLEAN, next, 4, previous, 4);
    same(new boolean[] {false, previous == 0}, flags);
    same(0, world.Recv(null, 0, 1, MPI.OBJECT, MPI.PROC_NULL, 0).Get_count(MPI.OBJECT));
  }

  private void longObjectsMoveWhileTheirReceiverSends() {
    double[][] rows = new double[3][200_000];
    rows[2][199_999] = rank;
    double[][] got = new double[3][];
    Request receiving = world.Irecv(got, 0, 3, MPI.OBJECT, previous, 5);
    world.Send(rows, 1, 2, MPI.OBJECT, next, 5);
    same(2, receiving.Wait().Get_count(MPI.OBJECT));
    same((double) previous, got[1][199_999]);
    same(null, got[2]);
  }

  private void objectsKeepTheirPlaceInTheOrder() {
    String[] first = new String[1];
    int[] second = new int[1];
    Request early = world.Irecv(first, 0, 1, MPI.OBJECT, previous, 6);
    Request[] sends = {
      world.Issend(new String[] {"x".repeat(5000)}, 0, 1, MPI.OBJECT, next, 6),
      world.Isend(new int[] {9}, 0, 1, MPI.INT, next, 6),
      world.Isend(new Object[] {"a", null, 1}, 0, 3, MPI.OBJECT, next, 6)
    };
    world.Recv(second, 0, 1, MPI.INT, previous, 6);
    Object[] third = new Object[world.Probe(previous, 6).Get_count(MPI.OBJECT)];
    world.Recv(third, 0, third.length, MPI.OBJECT, previous, 6);
    same(1, Request.Waitany(new Request[] {MPI.REQUEST_NULL, early}).index);
    Request.Waitall(sends);
    same(
        new Object[] {5000, 9, new Object[] {"a", null, 1}},
        new Object[] {first[0].length(), second[0], third});
  }

  private void derivedTypes() {
    Datatype padded =
        Datatype.Struct(new int[] {1, 1}, new int[] {0, 3}, new Datatype[] {MPI.INT, MPI.UB});
    same(
        new int[] {3, 1, 0, 3},
        new int[] {padded.Extent(), padded.Size(), padded.Lb(), padded.Ub()});
    int[] got = new int[5];
    world.Sendrecv(
        new int[] {0, 1, 2, 3, 4},
        1,
        2,
        padded,
        next,
        7,
        got,
        0,
        1,
        Datatype.Hvector(2, 1, 4, MPI.INT),
        previous,
        7);
    same(new int[] {1, 0, 0, 0, 4}, got);
    String[] words = new String[2];
    Datatype backwards = Datatype.Indexed(new int[] {1, 1}, new int[] {2, 0}, MPI.OBJECT);
    world.Sendrecv(
        new String[] {"a", "b", "c", "d"},
        1,
        1,
        backwards,
        next,
        7,
        words,
        0,
        2,
        MPI.OBJECT,
        previous,
        7);
    same(new String[] {"d", "b"}, words);
  }

  private void persistentAndCancelled() {
    MPI.Buffer_attach(ByteBuffer.allocate(1 << 16));
    Integer[] out = new Integer[1];
    Integer[] in = new Integer[1];
    Prequest[] both = {
      world.Bsend_init(out, 0, 1, MPI.OBJECT, next, 8),
      world.Recv_init(in, 0, 1, MPI.OBJECT, previous, 8)
    };
    for (int round = 0; round < 3; round++) {
      out[0] = round;
      Prequest.Startall(both);
      while (Request.Testall(both) == null) Thread.yield();
      same(round, in[0]);
    }
    MPI.Buffer_detach();
    Request never = world.Irecv(in, 0, 1, MPI.OBJECT, previous, 99);
    never.Cancel();
    same(true, never.Wait().Test_cancelled());
  }

  private void packed() throws Exception {
    mpjbuf.Buffer out = new mpjbuf.Buffer(100);
    mpjbuf.Buffer in = new mpjbuf.Buffer(100);
    int length = world.Pack(new int[] {0, rank}, 1, 1, MPI.INT, out, 0);
    length = world.Pack(new double[] {0.5}, 0, 1, MPI.DOUBLE, out, length);
    out.commit();
    world.Sendrecv(out, 0, length, MPI.PACKED, next, 9, in, 0, 100, MPI.PACKED, previous, 9);
    int[] whole = new int[1];
    double[] half = new double[1];
    world.Unpack(in, world.Unpack(in, 0, whole, 0, 1, MPI.INT), half, 0, 1, MPI.DOUBLE);
    same(previous + 0.5, whole[0] + half[0]);
  }

  /** MPJ Express allows this after a plain Init. */
  private void threads() {
    CompletableFuture<Void> sender =
        CompletableFuture.runAsync(() -> {
          for (int i = 0; i < 500; i++) world.Ssend(new int[] {i}, 0, 1, MPI.INT, next, 10);
        });
    int[] got = new int[1];
    for (int i = 0; i < 500; i++) {
      world.Recv(got, 0, 1, MPI.INT, previous, 10);
      same(i, got[0]);
    }
    sender.join();
  }

  private void misuse() {
    refused(
        "Send: the call needs 3 elements", () -> world.Send(new int[2], 1, 2, MPI.INT, next, 0));
    refused("int[][] cannot be a buffer", () -> world.Send(new int[2][2], 0, 2, MPI.INT, next, 0));
    refused(
        "make it Serializable",
        () -> world.Send(new Object[] {new Object()}, 0, 1, MPI.OBJECT, next, 0));
    refused("needs an array of objects", () -> world.Send("text", 0, 1, MPI.OBJECT, next, 0));
    refused(
        "Allreduce: sendbuf: the buffer is null",
        () -> world.Allreduce(null, 0, new int[1], 0, 1, MPI.INT, MPI.SUM));
    String[] two = {"x".repeat(100_000), "y"};
    Request[] sends = {
      world.Isend(two, 0, 2, MPI.OBJECT, rank, 11),
      world.Isend(two, 1, 1, MPI.OBJECT, rank, 11),
      world.Isend(new int[1], 0, 1, MPI.INT, rank, 11)
    };
    refused(
        "more objects than the count", () -> world.Recv(new String[1], 0, 1, MPI.OBJECT, rank, 11));
    refused(
        "does not fit in a Integer[]",
        () -> world.Recv(new Integer[1], 0, 1, MPI.OBJECT, rank, 11));
    refused("other than objects", () -> world.Recv(two, 0, 1, MPI.OBJECT, rank, 11));
    Request.Waitall(sends);
  }
}
