package muster.engine.launch;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import muster.runtime.control.Abort;

/** What an uncaught exception's trace says went wrong, and what to try. */
record Thrown(String id, String fact, String fix) {
  private static final String CAUSE = "Caused by: ";
  private static final Pattern OWN_FRAME =
      Pattern.compile("(?m)^\tat (?!java\\.|jdk\\.|sun\\.|mpi\\.|muster\\.runtime\\.)(.+)");

  static Thrown of(String trace) {
    List<String> lines = trace.lines().toList();
    String top = lines.isEmpty() ? "" : lines.getFirst();
    Optional<Thrown> known = known(top);
    for (String line : lines) {
      if (known.isEmpty() && line.startsWith(CAUSE)) known = known(line.substring(CAUSE.length()));
    }
    return known.orElseGet(() -> new Thrown(Abort.EXCEPTION, "threw " + type(top), place(trace)));
  }

  private static Optional<Thrown> known(String line) {
    String message = line.substring(Math.min(line.length(), type(line).length() + 2));
    return switch (type(line)) {
      case "java.lang.OutOfMemoryError" -> Optional.of(outOfMemory(message));
      case "java.lang.UnsupportedClassVersionError" -> {
        String fact = "cannot load " + className(message) + ", compiled for a newer Java";
        String fix = "compile it with --release " + Runtime.version().feature();
        yield Optional.of(new Thrown("class-version", fact, fix));
      }
      case "java.lang.NoClassDefFoundError", "java.lang.ClassNotFoundException" -> {
        String fact = "cannot find the class " + className(message);
        String fix = "add its jar or folder to -cp; only the class path is sent to other hosts";
        // The class is there, and its static initializer has thrown.
        yield message.startsWith("Could not initialize")
            ? Optional.empty()
            : Optional.of(new Thrown("missing-class", fact, fix));
      }
      default -> Optional.empty();
    };
  }

  private static Thrown outOfMemory(String message) {
    String fix = "raise -Xmx, or put fewer ranks on each host";
    if (message.contains("direct buffer")) fix = "raise -XX:MaxDirectMemorySize, or reuse buffers";
    if (message.contains("native thread")) fix = "start fewer threads, or raise ulimit -u there";
    if (message.contains("Metaspace")) fix = "raise -XX:MaxMetaspaceSize";
    if (message.contains("array size")) fix = "split the array; Java allows none so long";
    String fact = "ran out of memory: OutOfMemoryError";
    return new Thrown("out-of-memory", message.isEmpty() ? fact : fact + " (" + message + ")", fix);
  }

  /** The program's own frame that is nearest to the root cause. */
  private static String place(String trace) {
    String root = trace.substring(Math.max(0, trace.lastIndexOf("\n" + CAUSE)));
    return firstOwnFrame(root)
        .or(() -> firstOwnFrame(trace))
        .map(frame -> "start at " + frame.group(1))
        .orElse("read the exception's message");
  }

  private static Optional<MatchResult> firstOwnFrame(String trace) {
    return OWN_FRAME.matcher(trace).results().findFirst();
  }

  private static String type(String line) {
    return line.split(":", 2)[0];
  }

  private static String className(String message) {
    return message.split(" ", 2)[0].replace('/', '.');
  }
}
