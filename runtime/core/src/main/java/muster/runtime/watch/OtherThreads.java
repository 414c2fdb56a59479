package muster.runtime.watch;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** Tells a blocked thread whether another might yet call MPI. In doubt, it might. */
final class OtherThreads {
  private Map<Long, Long> cpuOfIdleWorkers = Map.of();

  /**
   * To be asked once a second. Busy workers too are seen idle, between two tasks or as one hands a
   * task to another, so they must have used no CPU since the last time.
   */
  boolean mayAct(Map<Thread, StackTraceElement[]> stacks) {
    Map<Long, Long> before = cpuOfIdleWorkers;
    cpuOfIdleWorkers = Map.of();
    Map<Long, Long> now = new HashMap<>();
    for (Map.Entry<Thread, StackTraceElement[]> each : stacks.entrySet()) {
      Thread thread = each.getKey();
      // Virtual threads cannot be listed, but the first of them starts this one.
      if (thread.getName().startsWith("VirtualThread-")) return true;
      if (thread.equals(Thread.currentThread())) continue;
      if (!ProgramThreads.mayServeProgram(thread, each.getValue())) continue;
      long cpuNanos = isIdleWorker(each.getValue()) ? cpuNanos(thread) : -1;
      if (cpuNanos < 0) return true;
      now.put(thread.threadId(), cpuNanos);
    }
    if (now.isEmpty() || now.equals(before)) return false;
    cpuOfIdleWorkers = now;
    return true;
  }

  /** Negative if it cannot be had. */
  private static long cpuNanos(Thread thread) {
    try {
      return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
    } catch (NoClassDefFoundError | UnsupportedOperationException notInThisJava) {
      return -1;
    }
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
