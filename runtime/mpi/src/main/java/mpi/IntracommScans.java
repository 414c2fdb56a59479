package mpi;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The collective calls that only an {@link Intracomm} has. */
abstract class IntracommScans extends Comm {
  /** Each rank gets the reduction over the ranks up to and including it. */
  public void scan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().scan(sendbuf, recvbuf, count, map(type), Op.of(op), false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code scan}. */
  public Request iScan(
      @Nullable Buffer sendbuf, @Nullable Buffer recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iScan((Object) sendbuf, recvbuf, count, type, op);
  }

  /** Starts {@code scan}, on arrays or segments. */
  public Request iScan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    try {
      return request(
          core()
              .reductions()
              .nonBlocking()
              .scan(sendbuf, recvbuf, count, map(type), Op.of(op), false));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void scan(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    scan(null, buf, count, type, op);
  }

  /** Starts {@code scan}, in place. */
  public Request iScan(@Nullable Buffer buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iScan((Object) buf, count, type, op);
  }

  /** Starts {@code scan}, in place, on arrays or segments. */
  public Request iScan(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iScan(null, buf, count, type, op);
  }

  /** Each rank gets the reduction over the ranks below it; rank 0's buffer is left as it was. */
  public void exScan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().scan(sendbuf, recvbuf, count, map(type), Op.of(op), true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Starts {@code exScan}. */
  public Request iExScan(
      @Nullable Buffer sendbuf, @Nullable Buffer recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iExScan((Object) sendbuf, recvbuf, count, type, op);
  }

  /** Starts {@code exScan}, on arrays or segments. */
  public Request iExScan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    try {
      return request(
          core()
              .reductions()
              .nonBlocking()
              .scan(sendbuf, recvbuf, count, map(type), Op.of(op), true));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void exScan(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    exScan(null, buf, count, type, op);
  }

  /** Starts {@code exScan}, in place. */
  public Request iExScan(@Nullable Buffer buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iExScan((Object) buf, count, type, op);
  }

  /** Starts {@code exScan}, in place, on arrays or segments. */
  public Request iExScan(@Nullable Object buf, int count, @Nullable Datatype type, Op op)
      throws MPIException {
    return iExScan(null, buf, count, type, op);
  }
}
