package muster.runtime.agent;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Follows the kernel's count of processes killed for lack of memory: that of this process's control
 * group, or where there is none the host's.
 */
final class OomKills {
  /** A large process takes seconds to give its memory back before its end is seen. */
  private static final int SAMPLES_KEPT = 30;

  private static final String NAME = "\noom_kill ";

  private final String counter;
  private final Deque<String> samples = new ArrayDeque<>();

  /** {@code root} is put before each path. */
  OomKills(String root) {
    counter = findCounter(root);
    sample();
  }

  private static String findCounter(String root) {
    for (String line : KernelFiles.text(root + "/proc/self/cgroup").split("\n", -1)) {
      String[] fields = line.split(":", 3);
      if (fields.length < 3) continue;
      String group = root + "/sys/fs/cgroup";
      String file =
          fields[1].isEmpty()
              ? group + fields[2] + "/memory.events"
              : group + "/memory" + fields[2] + "/memory.oom_control";
      boolean ofMemory = fields[1].isEmpty() || fields[1].equals("memory");
      if (ofMemory && !count(file).isEmpty()) return file;
    }
    return root + "/proc/vmstat";
  }

  /** To be called every second, so that an old kill is not blamed for a new death. */
  synchronized void sample() {
    samples.add(count(counter));
    if (samples.size() > SAMPLES_KEPT) samples.remove();
  }

  synchronized boolean roseLately() {
    String now = count(counter);
    return !now.isEmpty() && !now.equals(samples.element());
  }

  private static String count(String file) {
    String text = KernelFiles.text(file);
    int at = text.indexOf(NAME);
    return at < 0 ? "" : text.substring(at + NAME.length()).split("\n", 2)[0];
  }
}
