package mpi;

import org.jspecify.annotations.Nullable;

/** A communicator within one group of ranks. */
public class Intracomm extends Comm {
  Intracomm() {}

  @Override
  public Intracomm dup() throws MPIException {
    return (Intracomm) super.dup();
  }

  @Override
  public Intracomm clone() {
    return (Intracomm) super.clone();
  }

  /** The ranks of the same colour, ordered by key. {@link MPI#UNDEFINED} gives a null one. */
  public final Intracomm split(int colour, int key) throws MPIException {
    try {
      return child(core().split(colour, key));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Each rank gets the reduction over the ranks up to and including it. */
  public final void scan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().scan(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op), false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public final void scan(@Nullable Object buf, int count, Datatype type, Op op)
      throws MPIException {
    scan(null, buf, count, type, op);
  }

  /** Each rank gets the reduction over the ranks below it; rank 0's buffer is left as it was. */
  public final void exScan(
      @Nullable Object sendbuf, @Nullable Object recvbuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      core().reductions().scan(sendbuf, recvbuf, count, Datatype.of(type), Op.of(op), true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** In place. */
  public final void exScan(@Nullable Object buf, int count, Datatype type, Op op)
      throws MPIException {
    exScan(null, buf, count, type, op);
  }
}
