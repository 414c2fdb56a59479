package muster.runtime.agent;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds all that a job's ranks have started. A process whose parent has died is nobody's
 * descendant, but it still carries the job's mark in its environment.
 */
final class JobProcesses {
  static final String MARK_VARIABLE = "MUSTER_JOB";

  /** Each round catches what was forked during the last. */
  private static final int MAX_ROUNDS = 100;

  private static final int START_TIME = 20;

  private JobProcesses() {}

  static void killMarked(String jobId) throws InterruptedException {
    for (int round = 0; round < MAX_ROUNDS; round++) {
      List<ProcessHandle> found = marked(MARK_VARIABLE + "=" + jobId + "\0");
      if (found.isEmpty()) return;
      found.forEach(ProcessHandle::destroyForcibly);
      Thread.sleep(5);
    }
  }

  /** Names this process in a way that no later one with its process id shares. */
  static String ownIdentity() {
    return identity(ProcessHandle.current().pid());
  }

  /** For an agent that hangs, since an SSH server may refuse to signal it. */
  static void kill(String identity) {
    long pid = Long.parseLong(identity.substring(0, identity.indexOf(':')));
    if (identity(pid).equals(identity)) {
      ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
    }
  }

  private static String identity(long pid) {
    String stat = KernelFiles.text("/proc/" + pid + "/stat");
    String[] afterName = stat.substring(stat.lastIndexOf(')') + 1).split(" ", -1);
    return pid
        + ":"
        + (afterName.length > START_TIME
            ? afterName[START_TIME]
            : Long.toString(System.nanoTime()));
  }

  private static List<ProcessHandle> marked(String mark) {
    List<ProcessHandle> found = new ArrayList<>();
    String[] names = new File("/proc").list();
    for (String name : names == null ? new String[0] : names) {
      if (Character.isDigit(name.charAt(0))
          && KernelFiles.text("/proc/" + name + "/environ").contains(mark)) {
        ProcessHandle.of(Long.parseLong(name)).ifPresent(found::add);
      }
    }
    return found;
  }
}
