package muster.runtime.agent;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The JVM's ahead-of-time cache of the runtime, which the build leaves beside its jars. A JVM that
 * refuses a cache starts slower than with none, so it is offered only where it is sure to fit.
 */
public final class RuntimeCache {
  /** The cache holds compressed references, which a larger heap turns off. */
  private static final long MOST_HEAP_BYTES = 31L << 30;

  private static final String HARMLESS =
      "-D(?!jdk\\.module|java\\.system|java\\.security).*|-[ed]s?a(:.*)?|-Xss.*|-Xm[sxn](\\d{1,4}[mM]|[12]?\\d[gG])";

  private RuntimeCache() {}

  static Path ownJar() {
    return Path.of(System.getProperty("java.class.path").split(":", 2)[0]);
  }

  /** Named for the JVM that made it. */
  static Path beside(Path runtimeJar) {
    String jvm =
        System.getProperty("java.vm.version")
            + "-"
            + Path.of(System.getProperty("java.home"), "lib/modules").toFile().length();
    return runtimeJar.resolveSibling(jvm + ".aot");
  }

  /** The options that a JVM takes from its variables, of which an unset one is given as empty. */
  public static String variables(UnaryOperator<String> valueOf) {
    StringBuilder options = new StringBuilder();
    for (String name : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
      options.append(' ').append(valueOf.apply(name));
    }
    return options.toString();
  }

  /** For a JVM like this one, whose class path begins with the runtime's jars. Often empty. */
  public static List<String> options(Path runtimeJar, String userOptions, long heapBytes) {
    if (heapBytes > MOST_HEAP_BYTES || "off".equals(System.getenv("MUSTER_START_CACHE"))) {
      return List.of();
    }
    for (String option : userOptions.split(" ", -1)) {
      if (!option.isEmpty() && !option.matches(HARMLESS)) return List.of();
    }
    Path cache = beside(runtimeJar);
    return Files.isReadable(cache)
        ? List.of("-XX:AOTCache=" + cache, "-Xlog:aot*=off,cds*=off")
        : List.of();
  }
}
