package mpi;

import muster.runtime.MpiError;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Duplication;
import org.jspecify.annotations.Nullable;

/**
 * The handle and the error handling of {@link Comm}.
 *
 * <p>Public methods of Comm's hidden superclasses are neither final nor static: only then does the
 * compiler repeat them in Comm, where reflection from other packages can call them.
 */
abstract class CommBase {
  private @Nullable Communicator core;
  private @Nullable Duplication making;
  private @Nullable Errhandler errhandler;

  final void bind(@Nullable Communicator communicator, @Nullable Errhandler handler) {
    core = communicator;
    making = null;
    errhandler = handler;
  }

  final void bindLater(Duplication duplication, Errhandler handler) {
    bind(null, handler);
    making = duplication;
  }

  final Communicator core() throws MPIException {
    MPI.rank();
    return core == null ? coreOnceMade() : core;
  }

  private Communicator coreOnceMade() throws MPIException {
    Duplication duplication = making;
    if (duplication == null) throw nullError();
    Communicator made = call(duplication::result);
    core = made;
    return made;
  }

  static MPIException nullError() throws MPIException {
    return MPI.COMM_WORLD.failure(
        new MpiError(MpiError.Kind.COMM, "the communicator is null, or has been freed"));
  }

  final MPIException failure(RuntimeException cause) throws MPIException {
    return getErrhandler().handle(cause);
  }

  /** Work for the core, whose failure goes to the error handler. */
  interface Call<T extends @Nullable Object> {
    T get() throws MPIException;
  }

  interface Action {
    void run() throws MPIException;
  }

  /** Not for the data path, where a lambda may be an allocation. */
  final <T extends @Nullable Object> T call(Call<T> call) throws MPIException {
    try {
      return call.get();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  final void run(Action action) throws MPIException {
    try {
      action.run();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public int getRank() throws MPIException {
    return core().rank();
  }

  public int getSize() throws MPIException {
    return core().size();
  }

  public boolean isNull() {
    return core == null && making == null;
  }

  public Errhandler getErrhandler() throws MPIException {
    return errhandler == null ? MPI.ERRORS_ARE_FATAL : errhandler;
  }

  public void setErrhandler(Errhandler errhandler) throws MPIException {
    bind(core(), call(() -> MpiError.given(errhandler, "errhandler")));
  }

  /** Does what the error handler would for a failed call, but never throws for it. */
  public void callErrhandler(int errorCode) throws MPIException {
    getErrhandler().call(errorCode);
  }

  /** Ends the whole job, with the code as its exit status. */
  public void abort(int errorcode) throws MPIException {
    MPI.rank().abort(errorcode);
  }
}
