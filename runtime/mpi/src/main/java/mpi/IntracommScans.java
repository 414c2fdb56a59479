package mpi;

import org.jspecify.annotations.Nullable;

/** The collective calls that only an {@link Intracomm} has. */
abstract class IntracommScans extends Comm {
  /** Each rank gets the reduction over the ranks up to and including it. */
  public void scan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().scan(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op), false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void scan(@Nullable Object buf, int count, Datatype type, Op op) throws MPIException {
    scan(null, buf, count, type, op);
  }

  /** Each rank gets the reduction over the ranks below it; rank 0's buffer is left as it was. */
  public void exScan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().scan(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op), true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public void exScan(@Nullable Object buf, int count, Datatype type, Op op) throws MPIException {
    exScan(null, buf, count, type, op);
  }
}
