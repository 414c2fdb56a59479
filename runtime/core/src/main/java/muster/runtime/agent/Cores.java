package muster.runtime.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The cores that this process may use. */
final class Cores {
  private static final String ALLOWED = "Cpus_allowed_list:";

  private Cores() {}

  /** For each core, its allowed hardware threads as {@code taskset -c} takes them. */
  static List<String> allowed() throws IOException {
    Map<String, String> threadsOfCore = new LinkedHashMap<>();
    for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
      if (!line.startsWith(ALLOWED)) continue;
      for (int cpu : expand(line.substring(ALLOWED.length()).strip())) {
        threadsOfCore.merge(coreOf(cpu), Integer.toString(cpu), (a, b) -> a + "," + b);
      }
    }
    if (threadsOfCore.isEmpty()) throw new IOException("the kernel does not list them");
    return List.copyOf(threadsOfCore.values());
  }

  private static List<Integer> expand(String ranges) {
    List<Integer> cpus = new ArrayList<>();
    for (String range : ranges.split(",", -1)) {
      String[] ends = range.split("-", -1);
      int last = Integer.parseInt(ends[ends.length - 1]);
      for (int cpu = Integer.parseInt(ends[0]); cpu <= last; cpu++) cpus.add(cpu);
    }
    return cpus;
  }

  private static String coreOf(int cpu) throws IOException {
    Path siblings = Path.of("/sys/devices/system/cpu/cpu" + cpu, "topology/thread_siblings_list");
    return Files.exists(siblings) ? Files.readString(siblings) : Integer.toString(cpu);
  }
}
