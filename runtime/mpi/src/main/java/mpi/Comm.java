package mpi;

import java.nio.Buffer;
import muster.runtime.comm.Communicator;
import org.jspecify.annotations.Nullable;

/**
 * A group of ranks whose messages are kept apart from all others.
 *
 * <p>A buffer is a one-dimensional array of primitives or a {@link Buffer}. It is used from index
 * 0, whatever its position; {@link MPI#slice(int[], int)} gives an offset.
 */
public class Comm extends CommReductions implements Freeable, Cloneable {
  Comm() {}

  /** A new communicator, with this one's error handler. */
  final Intracomm child(@Nullable Communicator communicator) throws MPIException {
    Intracomm child = new Intracomm();
    child.bind(communicator, getErrhandler());
    return child;
  }

  /** A communicator of the same ranks. All of them must call this. */
  public Comm dup() throws MPIException {
    try {
      return child(core().duplicate());
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #dup}, with an unchecked exception. */
  @Override
  public Comm clone() {
    try {
      return dup();
    } catch (MPIException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  @Override
  public final void free() throws MPIException {
    run(() -> core().free());
    bind(null, getErrhandler());
  }

  /** Sets each item of inOutBuf to that of inBuf combined with it. */
  public static void reduceLocal(
      @Nullable Object inBuf, @Nullable Object inOutBuf, int count, Datatype type, Op op)
      throws MPIException {
    try {
      MPI.rank()
          .self()
          .reductions()
          .reduceLocal(inBuf, inOutBuf, count, Datatype.mapOf(type), Op.of(op));
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }
}
