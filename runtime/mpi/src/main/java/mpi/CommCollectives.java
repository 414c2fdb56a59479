package mpi;

import muster.runtime.comm.Movements;
import org.jspecify.annotations.Nullable;

/** The collective calls of {@link Comm}. */
abstract class CommCollectives extends CommMessages {
  private Movements moves() throws MPIException {
    return core().movements();
  }

  public void barrier() throws MPIException {
    try {
      moves().barrier();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void bcast(@Nullable Object buf, int count, Datatype type, int root) throws MPIException {
    try {
      moves().broadcast(buf, count, Datatype.of(type), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void gather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .gather(
                sendbuf,
                sendcount,
                Datatype.ofShare(sendbuf, sendtype),
                recvbuf,
                moves().receiving(recvcount, Datatype.of(recvtype)));
      } else {
        moves().gatherTo(root, sendbuf, sendcount, Datatype.of(sendtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the root's buffer has room for all shares, and already holds its own. */
  public void gather(@Nullable Object buf, int count, Datatype type, int root) throws MPIException {
    gather(root == getRank() ? null : buf, count, type, buf, count, type, root);
  }

  public void gatherv(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int @Nullable [] recvcount,
      int @Nullable [] displs,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .gather(
                sendbuf,
                sendcount,
                Datatype.ofShare(sendbuf, sendtype),
                recvbuf,
                moves().receiving(recvcount, displs, Datatype.of(recvtype)));
      } else {
        moves().gatherTo(root, sendbuf, sendcount, Datatype.of(sendtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place, for the root. */
  public void gatherv(
      @Nullable Object recvbuf, int[] recvcount, int[] displs, Datatype recvtype, int root)
      throws MPIException {
    gatherv(null, 0, recvtype, recvbuf, recvcount, displs, recvtype, root);
  }

  /** For the ranks other than the root. */
  public void gatherv(@Nullable Object sendbuf, int sendcount, Datatype sendtype, int root)
      throws MPIException {
    gatherv(sendbuf, sendcount, sendtype, null, null, null, sendtype, root);
  }

  public void scatter(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .scatter(
                sendbuf,
                moves().sending(sendcount, Datatype.of(sendtype)),
                recvbuf,
                recvcount,
                Datatype.ofShare(recvbuf, recvtype));
      } else {
        moves().scatterFrom(root, recvbuf, recvcount, Datatype.of(recvtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the root's buffer holds all shares, and its own stays where it is. */
  public void scatter(@Nullable Object buf, int count, Datatype type, int root)
      throws MPIException {
    scatter(buf, count, type, root == getRank() ? null : buf, count, type, root);
  }

  public void scatterv(
      @Nullable Object sendbuf,
      int @Nullable [] sendcount,
      int @Nullable [] displs,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype recvtype,
      int root)
      throws MPIException {
    try {
      if (core().isRoot(root)) {
        moves()
            .scatter(
                sendbuf,
                moves().sending(sendcount, displs, Datatype.of(sendtype)),
                recvbuf,
                recvcount,
                Datatype.ofShare(recvbuf, recvtype));
      } else {
        moves().scatterFrom(root, recvbuf, recvcount, Datatype.of(recvtype));
      }
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place, for the root. */
  public void scatterv(
      @Nullable Object sendbuf, int[] sendcount, int[] displs, Datatype sendtype, int root)
      throws MPIException {
    scatterv(sendbuf, sendcount, displs, sendtype, null, 0, sendtype, root);
  }

  /** For the ranks other than the root. */
  public void scatterv(@Nullable Object recvbuf, int recvcount, Datatype recvtype, int root)
      throws MPIException {
    scatterv(null, null, null, recvtype, recvbuf, recvcount, recvtype, root);
  }

  public void allGather(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allGather(
              sendbuf,
              sendcount,
              Datatype.ofShare(sendbuf, sendtype),
              recvbuf,
              moves().receiving(recvcount, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: each rank's buffer already holds its own share, at its place. */
  public void allGather(@Nullable Object buf, int count, Datatype type) throws MPIException {
    allGather(null, 0, type, buf, count, type);
  }

  public void allGatherv(
      @Nullable Object sendbuf,
      int sendcount,
      @Nullable Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] displs,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allGather(
              sendbuf,
              sendcount,
              Datatype.ofShare(sendbuf, sendtype),
              recvbuf,
              moves().receiving(recvcount, displs, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void allGatherv(@Nullable Object recvbuf, int[] recvcount, int[] displs, Datatype recvtype)
      throws MPIException {
    allGatherv(null, 0, recvtype, recvbuf, recvcount, displs, recvtype);
  }

  public void allToAll(
      @Nullable Object sendbuf,
      int sendcount,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int recvcount,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendbuf,
              moves().sending(sendcount, Datatype.of(sendtype)),
              recvbuf,
              moves().receiving(recvcount, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void allToAllv(
      @Nullable Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      @Nullable Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype)
      throws MPIException {
    try {
      moves()
          .allToAll(
              sendbuf,
              moves().sending(sendcount, sdispls, Datatype.of(sendtype)),
              recvbuf,
              moves().receiving(recvcount, rdispls, Datatype.of(recvtype)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void reduce(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op, int root)
      throws MPIException {
    try {
      core().reductions().reduce(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the result replaces the root's operand. */
  public void reduce(@Nullable Object buf, int count, Datatype type, Op op, int root)
      throws MPIException {
    reduce(null, buf, count, type, op, root);
  }

  /** Every rank gets the same result, bit for bit. */
  public void allReduce(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().allReduce(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void allReduce(@Nullable Object buf, int count, Datatype type, Op op) throws MPIException {
    allReduce(null, buf, count, type, op);
  }

  public void reduceScatter(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int[] recvcounts, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().reduceScatter(sendbuf, recvbuf, recvcounts, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: this rank's share of the result replaces the start of the buffer. */
  public void reduceScatter(@Nullable Object buf, int[] counts, Datatype type, Op op)
      throws MPIException {
    reduceScatter(null, buf, counts, type, op);
  }

  public void reduceScatterBlock(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int recvcount, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().reduceScatter(sendbuf, recvbuf, recvcount, Datatype.of(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void reduceScatterBlock(@Nullable Object buf, int count, Datatype type, Op op)
      throws MPIException {
    reduceScatterBlock(null, buf, count, type, op);
  }
}
