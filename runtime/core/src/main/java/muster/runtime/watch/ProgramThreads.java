package muster.runtime.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells the program's threads and frames from those of the JVM and of Muster. */
final class ProgramThreads {
  private static final int DEEPEST_STACK = 200;

  private ProgramThreads() {}

  /** Whether some other thread might yet call MPI. In doubt, it might. */
  static boolean othersMayAct() {
    for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
      Thread thread = each.getKey();
      // Virtual threads cannot be listed, but the first of them starts this one.
      if (thread.getName().startsWith("VirtualThread-")) return true;
      if (!thread.equals(Thread.currentThread()) && isBusyForProgram(thread, each.getValue())) {
        return true;
      }
    }
    return false;
  }

  static List<List<String>> stacks() {
    List<List<String>> stacks = new ArrayList<>();
    for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
      if (!isBusyForProgram(each.getKey(), each.getValue())) continue;
      StackTraceElement[] stack = each.getValue();
      int call = ApiFrames.callIndex(stack);
      List<String> frames = new ArrayList<>();
      if (call >= 0) frames.add(stack[call].getClassName() + "." + stack[call].getMethodName());
      for (int i = call + 1;
          i < stack.length && !ApiFrames.isLauncher(stack[i]) && frames.size() < DEEPEST_STACK;
          i++) {
        frames.add(describe(stack[i]));
      }
      stacks.add(frames);
    }
    return stacks;
  }

  /** The name of the MPI call that a stack is inside, or empty. */
  static String call(StackTraceElement[] stack) {
    int call = ApiFrames.callIndex(stack);
    return call < 0 ? "" : stack[call].getMethodName();
  }

  /** The frame that made that call, or empty. */
  static String caller(StackTraceElement[] stack) {
    int call = ApiFrames.callIndex(stack);
    return call < 0 || call + 1 == stack.length ? "" : describe(stack[call + 1]);
  }

  private static String describe(StackTraceElement frame) {
    return new StackTraceElement(
            frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber())
        .toString();
  }

  private static boolean isBusyForProgram(Thread thread, StackTraceElement[] stack) {
    ThreadGroup group = thread.getThreadGroup();
    boolean ofJvm =
        group == null
            || group.getParent() == null
            || group.getName().equals("InnocuousThreadGroup");
    if (ofJvm
        || thread.getName().startsWith("muster-")
        || thread.getName().equals("DestroyJavaVM")) {
      return false;
    }
    return !isIdleWorker(stack);
  }

  /** A pool's idle worker acts only if given work, unless its pool also holds tasks for later. */
  private static boolean isIdleWorker(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      String method = frame.getClassName() + "." + frame.getMethodName();
      if (method.contains("Delay")) return false;
      if (method.equals("java.util.concurrent.ForkJoinPool.awaitWork")
          || method.equals("java.util.concurrent.ThreadPoolExecutor.getTask")) {
        return true;
      }
    }
    return false;
  }
}
