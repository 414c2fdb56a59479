package muster.runtime.watch;

/** Finds where, in a stack, the program's own frames begin and end. */
public final class ApiFrames {
  private ApiFrames() {}

  /** Users have a package named mpi too, at times, so the package alone does not tell. */
  private static boolean isApi(StackTraceElement frame) {
    return switch (frame.getClassName()) {
      case "mpi.MPI", "mpi.Comm", "mpi.Intracomm", "mpi.Request", "mpi.Errhandler" -> true;
      default -> false;
    };
  }

  /** The index of the MPI call that the program made, or -1. */
  public static int callIndex(StackTraceElement[] stack) {
    for (int i = stack.length - 1; i >= 0; i--) {
      if (isApi(stack[i])) return i;
    }
    return -1;
  }

  /** Whether this frame and those below it only served to call the program's main method. */
  public static boolean isLauncher(StackTraceElement frame) {
    String name = frame.getClassName();
    return name.startsWith("muster.runtime.control.") || name.startsWith("jdk.internal.reflect.");
  }
}
