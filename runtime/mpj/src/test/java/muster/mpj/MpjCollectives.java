package muster.mpj;

import java.lang.reflect.Array;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Op;
import mpi.User_function;

/** Every collective, with each buffer at an offset, on ints or on Integers. */
final class MpjCollectives {
  private static final int OFFSET = 2;

  private final Intracomm comm;
  private final boolean objects;
  private final Datatype type;
  private final int rank;
  private final int size;
  private final int root;
  private final int[] ones;
  private final int[] backwards;

  /** Writes one number's digits before the other's, which shows the order of the operands. */
  private final Op join =
      new Op(
          new User_function() {
            @Override
            public void Call(
                Object in, int inAt, Object inOut, int inOutAt, int count, Datatype datatype) {
              for (int i = 0; i < count; i++) {
                String digits = "" + Array.get(in, inAt + i) + Array.get(inOut, inOutAt + i);
                Array.set(inOut, inOutAt + i, Integer.valueOf(digits));
              }
            }
          },
          false);

  MpjCollectives(Intracomm comm, boolean objects) {
    this.comm = comm;
    this.objects = objects;
    type = objects ? MPI.OBJECT : MPI.INT;
    rank = comm.Rank();
    size = comm.Size();
    root = size - 1;
    ones = IntStream.range(0, size).map(_ -> 1).toArray();
    backwards = IntStream.range(0, size).map(r -> size - 1 - r).toArray();
  }

  private Object buffer(int count, IntUnaryOperator value) {
    IntStream all = IntStream.range(-OFFSET, count).map(i -> i < 0 ? -1 : value.applyAsInt(i));
    return objects ? all.boxed().toArray(Integer[]::new) : all.toArray();
  }

  private void check(int count, IntUnaryOperator wanted, boolean matters, Consumer<Object> call) {
    Object got = matters ? buffer(count, _ -> 0) : null;
    call.accept(got);
    if (matters) EveryMpjCall.same(buffer(count, wanted), got);
  }

  void checkAll() {
    comm.Barrier();
    Object shared = buffer(3, i -> rank + i);
    comm.Bcast(shared, OFFSET, 3, type, root);
    EveryMpjCall.same(buffer(3, i -> root + i), shared);
    movements();
    reductions();
  }

  private void movements() {
    Object own = buffer(1, _ -> rank);
    Object all = buffer(size, r -> 10 * rank + r);
    check(
        size,
        r -> r,
        rank == root,
        to -> comm.Gather(own, OFFSET, 1, type, to, OFFSET, 1, type, root));
    check(
        size,
        r -> backwards[r],
        rank == root,
        to -> comm.Gatherv(own, OFFSET, 1, type, to, OFFSET, ones, backwards, type, root));
    check(size, r -> r, true, to -> comm.Allgather(own, OFFSET, 1, type, to, OFFSET, 1, type));
    check(
        size,
        r -> backwards[r],
        true,
        to -> comm.Allgatherv(own, OFFSET, 1, type, to, OFFSET, ones, backwards, type));
    check(
        1,
        _ -> 10 * root + rank,
        true,
        to -> comm.Scatter(rank == root ? all : null, OFFSET, 1, type, to, OFFSET, 1, type, root));
    check(
        1,
        _ -> 10 * root + backwards[rank],
        true,
        to -> comm.Scatterv(all, OFFSET, ones, backwards, type, to, OFFSET, 1, type, root));
    check(
        size,
        r -> 10 * r + rank,
        true,
        to -> comm.Alltoall(all, OFFSET, 1, type, to, OFFSET, 1, type));
    check(
        size,
        r -> 10 * backwards[r] + backwards[rank],
        true,
        to ->
            comm.Alltoallv(all, OFFSET, ones, backwards, type, to, OFFSET, ones, backwards, type));
  }

  private void reductions() {
    Object digits = buffer(size, _ -> rank + 1);
    check(
        size,
        _ -> upTo(size),
        rank == root,
        to -> comm.Reduce(digits, OFFSET, to, OFFSET, size, type, join, root));
    check(
        size,
        _ -> upTo(size),
        true,
        to -> comm.Allreduce(digits, OFFSET, to, OFFSET, size, type, join));
    check(
        size,
        _ -> upTo(rank + 1),
        true,
        to -> comm.Scan(digits, OFFSET, to, OFFSET, size, type, join));
    check(
        1,
        _ -> upTo(size),
        true,
        to -> comm.Reduce_scatter(digits, OFFSET, to, OFFSET, ones, type, join));
    double[] pair = {9, rank == root ? 1 : 0, rank};
    comm.Allreduce(pair, 1, pair, 1, 1, MPI.DOUBLE2, MPI.MAXLOC);
    EveryMpjCall.same(new double[] {9, 1, root}, pair);
  }

  private static int upTo(int last) {
    return Integer.parseInt("123456789".substring(0, last));
  }
}
