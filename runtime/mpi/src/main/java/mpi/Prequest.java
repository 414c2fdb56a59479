package mpi;

import muster.runtime.MpiError;
import muster.runtime.comm.Pending;

/** A send or a receive that can be started again after each completion, until it is freed. */
public final class Prequest extends Request {
  Prequest(Comm comm, Pending pending) {
    super(comm, pending);
  }

  /** A send reads its buffer afresh. */
  public void start() throws MPIException {
    MPI.rank();
    try {
      state.start();
    } catch (RuntimeException e) {
      throw blame.failure(e);
    }
  }

  public static void startAll(Prequest[] requests) throws MPIException {
    try {
      for (Prequest request : MpiError.given(requests, "array of requests")) {
        MpiError.given(request, "request").start();
      }
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }
}
