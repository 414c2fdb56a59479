package mpi;

import muster.runtime.Misuse;
import muster.runtime.MpiError;

/** What a failed call does: end the job, or throw. */
public final class Errhandler {
  private final boolean endsJob;

  Errhandler(boolean endsJob) {
    this.endsJob = endsJob;
  }

  /** On the program's own request, which only a handler that ends the job makes anything of. */
  void call(int code) throws MPIException {
    if (!endsJob) return;
    MpiError.Kind kind = MpiError.Kind.of(code);
    throw handle(new MpiError(kind, "the program raised error " + code + ", of class ERR_" + kind));
  }

  /** Returns the exception for the call to throw, unless the failure ends the job. */
  MPIException handle(RuntimeException failure) throws MPIException {
    Misuse misuse = Misuse.of(failure, MPI.rank(), endsJob);
    return misuse.place(new MPIException(misuse.kind(), misuse.message()));
  }
}
