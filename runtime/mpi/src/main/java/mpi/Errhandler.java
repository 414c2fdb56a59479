package mpi;

import java.util.Arrays;
import muster.runtime.MpiError;
import muster.runtime.watch.ApiFrames;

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
    MPI.rank().abortIfFatal(failure);
    if (!(failure instanceof MpiError error)) throw failure;
    StackTraceElement[] stack = new Throwable().getStackTrace();
    int call = ApiFrames.callIndex(stack);
    String message = stack[call].getMethodName() + ": " + error.getMessage();
    if (endsJob) {
      StringBuilder report = new StringBuilder(message);
      for (int i = call + 1; i < stack.length && !ApiFrames.isLauncher(stack[i]); i++) {
        report.append("\n\tat ").append(stack[i]);
      }
      MPI.rank().abort(error.kind(), report.toString(), "");
    }
    MPIException exception = new MPIException(error.kind(), message);
    exception.setStackTrace(Arrays.copyOfRange(stack, call, stack.length));
    return exception;
  }
}
