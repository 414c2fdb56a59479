package muster.runtime.agent;

import java.util.List;
import java.util.Locale;

/** The TCP connection that this agent was started over, as the host's kernel sees it. */
final class SshConnection {
  /** The columns of /proc/net/tcp. */
  private static final int LOCAL = 1;

  private static final int REMOTE = 2;
  private static final int STATE = 3;
  private static final int RETRANSMITS = 6;
  private static final int PROBES = 8;
  private static final String ESTABLISHED = "01";

  private SshConnection() {}

  /** Whether the other computer still acknowledges what is sent; false if that is not known. */
  static boolean isAnswered() {
    // The client's address and port, then the server's.
    String[] ends = System.getenv().getOrDefault("SSH_CONNECTION", "").split(" ", -1);
    if (ends.length != 4 || !(ends[1] + " " + ends[3]).matches("\\d{1,5} \\d{1,5}")) return false;
    String table = KernelFiles.text("/proc/net/tcp") + KernelFiles.text("/proc/net/tcp6");
    List<String[]> rows =
        table
            .lines()
            .map(line -> line.strip().split(" +", -1))
            .filter(row -> row.length > PROBES && row[STATE].equals(ESTABLISHED))
            .filter(row -> row[LOCAL].endsWith(hex(ends[3])) && row[REMOTE].endsWith(hex(ends[1])))
            .toList();
    return !rows.isEmpty()
        && rows.stream().allMatch(row -> isFew(row[RETRANSMITS]) && isFew(row[PROBES]));
  }

  private static boolean isFew(String unanswered) {
    return unanswered.matches("0*[0-2]");
  }

  private static String hex(String port) {
    return String.format(Locale.ROOT, ":%04X", Integer.parseInt(port));
  }
}
