package muster.runtime.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells the program's threads and frames from those of the JVM and of Muster. */
final class ProgramThreads {
  private static final int DEEPEST_STACK = 200;

  private ProgramThreads() {}

  static List<List<String>> stacks() {
    List<List<String>> stacks = new ArrayList<>();
    for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
      StackTraceElement[] stack = each.getValue();
      if (mayServeProgram(each.getKey(), stack)
          && Stream.of(stack).anyMatch(ProgramThreads::isOwn)) {
        stacks.add(ownFrames(stack));
      }
    }
    return stacks;
  }

  /**
   * The program's frames, innermost first, after the call into MPI or the JDK that it is in. What
   * lies between them would only keep ranks that are at one line from merging.
   */
  static List<String> ownFrames(StackTraceElement[] stack) {
    int call = ApiFrames.callIndex(stack);
    int first = call + 1;
    if (call < 0) {
      while (first < stack.length && !isOwn(stack[first])) first++;
      call = first - 1;
    }
    List<String> frames = new ArrayList<>();
    if (call >= 0) frames.add(stack[call].getClassName() + "." + stack[call].getMethodName());
    for (int i = first; i < stack.length && !ApiFrames.isLauncher(stack[i]); i++) {
      if (isOwn(stack[i])) frames.add(describe(stack[i]));
    }
    // A deep recursion loses its middle, since the tree is merged from the outermost frame.
    if (frames.size() > DEEPEST_STACK) {
      frames.subList(DEEPEST_STACK / 2, frames.size() - DEEPEST_STACK / 2).clear();
      frames.add(DEEPEST_STACK / 2, "...");
    }
    return frames;
  }

  /** A hidden class, such as a lambda's, has its address in its name. */
  private static boolean isOwn(StackTraceElement frame) {
    String module = frame.getModuleName();
    boolean ofJdk = module != null && (module.startsWith("java.") || module.startsWith("jdk."));
    return !ofJdk && !frame.getClassName().contains("/");
  }

  /** The name of the MPI call that a stack is inside, or empty. */
  static String call(StackTraceElement[] stack) {
    int call = ApiFrames.callIndex(stack);
    return call < 0 ? "" : stack[call].getMethodName();
  }

  /** The frame that made that call, or empty. */
  static String caller(StackTraceElement[] stack) {
    int call = ApiFrames.callIndex(stack);
    for (int i = call + 1; call >= 0 && i < stack.length; i++) {
      if (isOwn(stack[i])) return describe(stack[i]);
    }
    return "";
  }

  private static String describe(StackTraceElement frame) {
    return new StackTraceElement(
            frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber())
        .toString();
  }

  /**
   * The JDK's "innocuous" threads do: they wait for child processes and asynchronous channels, and
   * then run the program's callbacks.
   */
  static boolean mayServeProgram(Thread thread, StackTraceElement[] stack) {
    ThreadGroup group = thread.getThreadGroup();
    if (group == null || group.getParent() == null) return false;
    for (StackTraceElement frame : stack) {
      if (frame.getClassName().equals("jdk.internal.ref.CleanerImpl")) return false;
    }
    return !thread.getName().startsWith("muster-") && !thread.getName().equals("DestroyJavaVM");
  }
}
