package muster.runtime.agent;

import java.util.ArrayList;
import java.util.List;

/**
 * JVM options that let a host's ranks share it. Left alone, each JVM would claim a quarter of the
 * memory and a collector thread for every core.
 */
final class JvmShare {
  /** The rest is for direct buffers, shared memory and the system. */
  private static final double HEAPS_PERCENT = 75;

  private static final List<String> COLLECTORS =
      List.of("Serial", "Parallel", "G1", "Z", "Shenandoah", "Epsilon");

  private JvmShare() {}

  /**
   * The options to put before the user's.
   *
   * @param userOptions all that the user set, on the command line or in the JVM's variables
   */
  static List<String> options(int ranks, int coresEach, String userOptions) {
    List<String> ours = new ArrayList<>();
    ours.add(
        "-XX:MaxRAMPercentage=" + Math.max(1, Math.round(100 * HEAPS_PERCENT / ranks)) / 100.0);
    ours.add("-XX:ParallelGCThreads=" + coresEach);
    ours.add("-Dstdout.encoding=UTF-8");
    ours.add("-Dstderr.encoding=UTF-8");
    ours.add("-Dstdin.encoding=UTF-8");
    List<String> options = new ArrayList<>();
    for (String option : ours) {
      if (!userOptions.contains(option.substring(0, option.indexOf('=')))) options.add(option);
    }
    // These two collectors cost the program's own code least, and have no concurrent threads.
    if (!choosesCollector(userOptions)) {
      options.add(coresEach > 1 ? "-XX:+UseParallelGC" : "-XX:+UseSerialGC");
    }
    // A killed JVM would leave its file of counters in /tmp.
    if (!userOptions.contains("UsePerfData")) options.add("-XX:-UsePerfData");
    options.add("--enable-native-access=ALL-UNNAMED");
    return options;
  }

  /** The most that {@link #options} lets a rank's heap take. */
  static long heapBytes(int ranks) {
    String total = KernelFiles.text("/proc/meminfo").split("\n", 2)[0].replaceAll("\\D", "");
    return total.isEmpty()
        ? Long.MAX_VALUE
        : (long) (Long.parseLong(total) * 1024 * HEAPS_PERCENT / 100 / ranks);
  }

  private static boolean choosesCollector(String userOptions) {
    for (String collector : COLLECTORS) {
      if (userOptions.contains("-XX:+Use" + collector + "GC")) return true;
    }
    return false;
  }
}
