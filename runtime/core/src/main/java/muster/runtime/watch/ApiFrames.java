package muster.runtime.watch;

import java.util.Set;

/** Finds where, in a stack, the program's own frames begin and end. */
public final class ApiFrames {
  private static final Set<String> API_CLASSES =
      Set.of(
          "mpi.MPI",
          "mpi.Comm",
          "mpi.Intracomm",
          "mpi.Intercomm",
          "mpi.CartComm",
          "mpi.GraphComm",
          "mpi.Cartcomm",
          "mpi.Graphcomm",
          "mpi.Group",
          "mpi.Info",
          "mpi.Request",
          "mpi.Prequest",
          "mpi.Message",
          "mpi.Status",
          "mpi.Datatype",
          "mpi.Op",
          "mpi.Win",
          "mpi.File",
          "mpi.Errhandler");

  private ApiFrames() {}

  /** Users have a package named mpi too, at times, so the package alone does not tell. */
  public static boolean isApi(String className) {
    return API_CLASSES.contains(className);
  }

  /** The index of the MPI call that the program made, or -1. */
  public static int callIndex(StackTraceElement[] stack) {
    for (int i = stack.length - 1; i >= 0; i--) {
      if (isApi(stack[i].getClassName())) return i;
    }
    return -1;
  }

  /** Whether this frame and those below it only served to call the program's main method. */
  public static boolean isLauncher(StackTraceElement frame) {
    String name = frame.getClassName();
    return name.startsWith("muster.runtime.control.") || name.startsWith("jdk.internal.reflect.");
  }
}
