package muster.runtime.control;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns what a main method threw into the trace that plain {@code java} would have printed. */
final class UncaughtTrace {
  private static final int MAX_CHARS = 1 << 20;

  private UncaughtTrace() {}

  static Abort report(Throwable thrown, String fix) {
    trim(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
    Thread thread = Thread.currentThread();
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    Thread.UncaughtExceptionHandler handler = thread.getUncaughtExceptionHandler();
    if (handler instanceof ThreadGroup) handler = Thread.getDefaultUncaughtExceptionHandler();
    try {
      if (handler != null) handler.uncaughtException(thread, thrown);
    } catch (RuntimeException e) {
      // The JVM ignores what a handler throws, too.
    }
    String text = trace.toString().stripTrailing();
    if (text.length() > MAX_CHARS) {
      text =
          text.substring(0, MAX_CHARS / 2)
              + " [...] "
              + text.substring(text.length() - MAX_CHARS / 2);
    }
    return new Abort(Abort.EXCEPTION, 1, text, fix);
  }

  private static void trim(@Nullable Throwable thrown, Set<Throwable> seen) {
    if (thrown == null || !seen.add(thrown)) return;
    StackTraceElement[] frames = thrown.getStackTrace();
    int kept = frames.length;
    if (kept > 0 && frames[kept - 1].getClassName().equals(RankMain.class.getName())) {
      while (kept > 0 && callsMain(frames[kept - 1])) kept--;
      thrown.setStackTrace(Arrays.copyOf(frames, kept));
    }
    trim(thrown.getCause(), seen);
    for (Throwable suppressed : thrown.getSuppressed()) trim(suppressed, seen);
  }

  private static boolean callsMain(StackTraceElement frame) {
    return frame.getClassName().startsWith("muster.runtime.control.")
        || "java.base".equals(frame.getModuleName());
  }
}
