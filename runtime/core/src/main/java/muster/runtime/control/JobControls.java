package muster.runtime.control;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds the job that this process belongs to. */
public final class JobControls {
  /** The variable that names the agent's socket. */
  public static final String SOCKET_VARIABLE = "MUSTER_CONTROL";

  public static final String RANK_VARIABLE = "OMPI_COMM_WORLD_RANK";

  private static @Nullable JobControl current;

  private JobControls() {}

  /** A process that a rank started inherits its variables but not its place: it runs alone. */
  public static synchronized JobControl current() {
    if (current == null) {
      JobControl joined = join();
      current = joined == null ? new SoloJob() : joined;
    }
    return current;
  }

  /** For a process that the agent started itself, which must never run alone. */
  static synchronized JobControl joinOrHalt() {
    current = join();
    if (current == null) throw AgentLine.halt("this rank cannot reach the agent that started it");
    return current;
  }

  private static @Nullable JobControl join() {
    String socket = System.getenv(SOCKET_VARIABLE);
    String rank = System.getenv(RANK_VARIABLE);
    if (socket == null || rank == null) return null;
    try {
      return LaunchedJob.join(AgentLine.connect(socket), Integer.parseInt(rank));
    } catch (IOException socketGoneSinceAllRanksHaveJoined) {
      return null;
    }
  }
}
