package mpi;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The collective calls that combine the data of all ranks, item by item. */
abstract class CommReductions extends CommRooted {
  /** Gives the result to the root. Only it needs a receive buffer. */
  public void reduce(
      @Nullable Object sendbuf,
      @Nullable Object recvbuf,
      int count,
      @Nullable Datatype type,
      Op op,
      int root)
      throws MPIException {
    try {
      core().reductions().reduce(sendbuf, recvbuf, count, map(type), Op.of(op), root);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code reduce}. */
  public Request iReduce(
      @Nullable Buffer sendbuf,
      @Nullable Buffer recvbuf,
      int count,
      @Nullable Datatype type,
      Op op,
      int root)
      throws MPIException {
    return iReduce((Object) sendbuf, recvbuf, count, type, op, root);
  }

  /** Starts {@code reduce}, on arrays or segments. */
  public Request iReduce(
      @Nullable Object sendbuf,
      @Nullable Object recvbuf,
      int count,
      @Nullable Datatype type,
      Op op,
      int root)
      throws MPIException {
    try {
      return request(
          core()
              .reductions()
              .nonBlocking()
              .reduce(sendbuf, recvbuf, count, map(type), Op.of(op), root));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: the result replaces the root's operand. */
  public void reduce(@Nullable Object buf, int count, @Nullable Datatype type, Op op, int root)
      throws MPIException {
    reduce(null, buf, count, type, op, root);
  }

  /** Starts {@code reduce}, in place. */
  public Request iReduce(@Nullable Buffer buf, int count, @Nullable Datatype type, Op op, int root)
      throws MPIException {
    return iReduce((Object) buf, count, type, op, root);
  }

  /** Starts {@code reduce}, in place, on arrays or segments. */
  public Request iReduce(@Nullable Object buf, int count, @Nullable Datatype type, Op op, int root)
      throws MPIException {
    return iReduce(null, buf, count, type, op, root);
  }

  /** Every rank gets the same result, bit for bit. */
  public void allReduce(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().allReduce(sendbuf, recvbuf, count, map(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code allReduce}. */
  public Request iAllReduce(
      @Nullable Buffer sendbuf, @Nullable Buffer recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iAllReduce((Object) sendbuf, recvbuf, count, type, op);
  }

  /** Starts {@code allReduce}, on arrays or segments. */
  public Request iAllReduce(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    try {
      return request(
          core()
              .reductions()
              .nonBlocking()
              .allReduce(sendbuf, recvbuf, count, map(type), Op.of(op)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void allReduce(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    allReduce(null, buf, count, type, op);
  }

  /** Starts {@code allReduce}, in place. */
  public Request iAllReduce(@Nullable Buffer buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iAllReduce((Object) buf, count, type, op);
  }

  /** Starts {@code allReduce}, in place, on arrays or segments. */
  public Request iAllReduce(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iAllReduce(null, buf, count, type, op);
  }

  /** Deals the result out in rank order, in shares of the given counts. */
  public void reduceScatter(
      @Nullable Object sendbuf,
      @Nullable Object recvbuf,
      int @Nullable [] recvcounts,
      @Nullable Datatype type,
      Op op)
      throws MPIException {
    try {
      core().reductions().reduceScatter(sendbuf, recvbuf, recvcounts, map(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code reduceScatter}. */
  public Request iReduceScatter(
      @Nullable Buffer sendbuf,
      @Nullable Buffer recvbuf,
      int @Nullable [] recvcounts,
      @Nullable Datatype type,
      Op op)
      throws MPIException {
    return iReduceScatter((Object) sendbuf, recvbuf, recvcounts, type, op);
  }

  /** Starts {@code reduceScatter}, on arrays or segments. */
  public Request iReduceScatter(
      @Nullable Object sendbuf,
      @Nullable Object recvbuf,
      int @Nullable [] recvcounts,
      @Nullable Datatype type,
      Op op)
      throws MPIException {
    try {
      return request(
          core()
              .reductions()
              .nonBlocking()
              .reduceScatter(sendbuf, recvbuf, recvcounts, map(type), Op.of(op)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place: this rank's share of the result replaces the start of the buffer. */
  public void reduceScatter(
      @Nullable Object buf, int @Nullable [] counts, @Nullable Datatype type, Op op)
      throws MPIException {
    reduceScatter(null, buf, counts, type, op);
  }

  /** Starts {@code reduceScatter}, in place. */
  public Request iReduceScatter(
      @Nullable Buffer buf, int @Nullable [] counts, @Nullable Datatype type, Op op)
      throws MPIException {
    return iReduceScatter((Object) buf, counts, type, op);
  }

  /** Starts {@code reduceScatter}, in place, on arrays or segments. */
  public Request iReduceScatter(
      @Nullable Object buf, int @Nullable [] counts, @Nullable Datatype type, Op op)
      throws MPIException {
    return iReduceScatter(null, buf, counts, type, op);
  }

  /** Deals the result out in rank order, in equal shares. */
  public void reduceScatterBlock(
      @Nullable Object sendbuf,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype type,
      Op op)
      throws MPIException {
    try {
      core().reductions().reduceScatter(sendbuf, recvbuf, recvcount, map(type), Op.of(op));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code reduceScatterBlock}. */
  public Request iReduceScatterBlock(
      @Nullable Buffer sendbuf,
      @Nullable Buffer recvbuf,
      int recvcount,
      @Nullable Datatype type,
      Op op)
      throws MPIException {
    return iReduceScatterBlock((Object) sendbuf, recvbuf, recvcount, type, op);
  }

  /** Starts {@code reduceScatterBlock}, on arrays or segments. */
  public Request iReduceScatterBlock(
      @Nullable Object sendbuf,
      @Nullable Object recvbuf,
      int recvcount,
      @Nullable Datatype type,
      Op op)
      throws MPIException {
    try {
      return request(
          core()
              .reductions()
              .nonBlocking()
              .reduceScatter(sendbuf, recvbuf, recvcount, map(type), Op.of(op)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void reduceScatterBlock(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    reduceScatterBlock(null, buf, count, type, op);
  }

  /** Starts {@code reduceScatterBlock}, in place. */
  public Request iReduceScatterBlock(
      @Nullable Buffer buf, int count, @Nullable Datatype type, Op op) throws MPIException {
    return iReduceScatterBlock((Object) buf, count, type, op);
  }

  /** Starts {@code reduceScatterBlock}, in place, on arrays or segments. */
  public Request iReduceScatterBlock(
      @Nullable Object buf, int count, @Nullable Datatype type, Op op) throws MPIException {
    return iReduceScatterBlock(null, buf, count, type, op);
  }
}
