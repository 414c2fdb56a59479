package muster.runtime;

import java.util.Arrays;
import muster.runtime.watch.ApiFrames;
import org.jspecify.annotations.Nullable;

/**
 * A failed call as the program is told of it: named for the call, with the program's own frames.
 */
public final class Misuse {
  private final MpiError.Kind kind;
  private final String message;
  private final StackTraceElement[] frames;

  private Misuse(MpiError error) {
    StackTraceElement[] stack = new Throwable().getStackTrace();
    int call = Math.max(0, ApiFrames.callIndex(stack));
    kind = error.kind();
    message = stack[call].getMethodName() + ": " + error.getMessage();
    frames = Arrays.copyOfRange(stack, call, stack.length);
  }

  /** Returns only if the job goes on. A failure that is not MPI's is thrown as it is. */
  public static Misuse of(RuntimeException failure, @Nullable Rank rank, boolean endsJob) {
    if (rank != null) rank.abortIfFatal(failure);
    if (!(failure instanceof MpiError error)) throw failure;
    Misuse misuse = new Misuse(error);
    if (rank != null && endsJob) rank.abort(misuse.kind, misuse.report(), "");
    return misuse;
  }

  private String report() {
    StringBuilder report = new StringBuilder(message);
    for (int i = 1; i < frames.length && !ApiFrames.isLauncher(frames[i]); i++) {
      report.append("\n\tat ").append(frames[i]);
    }
    return report.toString();
  }

  public MpiError.Kind kind() {
    return kind;
  }

  public String message() {
    return message;
  }

  /** Makes the exception's trace begin at the call. */
  public <E extends Exception> E place(E exception) {
    exception.setStackTrace(frames);
    return exception;
  }
}
