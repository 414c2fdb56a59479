package mpi;

import java.util.Arrays;
import muster.runtime.MpiError;

/** What a failed call does: end the job, or throw. */
public final class Errhandler {
  private final boolean endsJob;

  Errhandler(boolean endsJob) {
    this.endsJob = endsJob;
  }

  /** Returns the exception for the call to throw, unless the failure ends the job. */
  MPIException handle(RuntimeException failure) throws MPIException {
    MPI.rank().abortIfFatal(failure);
    if (!(failure instanceof MpiError error)) throw failure;
    StackTraceElement[] stack = new Throwable().getStackTrace();
    int call = 0;
    while (call + 1 < stack.length && isOurs(stack[call + 1])) call++;
    String message = stack[call].getMethodName() + ": " + error.getMessage();
    if (endsJob) {
      StringBuilder report = new StringBuilder(message);
      for (int i = call + 1; i < stack.length && !isLauncher(stack[i]); i++) {
        report.append("\n\tat ").append(stack[i]);
      }
      MPI.rank().abort(error.kind(), report.toString(), "");
    }
    MPIException exception = new MPIException(error.kind(), message);
    exception.setStackTrace(Arrays.copyOfRange(stack, call, stack.length));
    return exception;
  }

  /** Users have a package named mpi too, at times, so the name alone does not tell. */
  private static boolean isOurs(StackTraceElement frame) {
    return switch (frame.getClassName()) {
      case "mpi.Comm", "mpi.Intracomm", "mpi.Request", "mpi.Errhandler" -> true;
      default -> false;
    };
  }

  private static boolean isLauncher(StackTraceElement frame) {
    String name = frame.getClassName();
    return name.startsWith("muster.runtime.") || name.startsWith("jdk.internal.reflect.");
  }
}
