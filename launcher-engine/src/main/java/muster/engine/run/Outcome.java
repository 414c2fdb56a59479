package muster.engine.run;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param id stable: {@code done}, {@code stopped}, or the kind of failure, as in {@code exception}
 * @param status what {@code muster run} exits with
 * @param verdict one sentence: who failed first, and of what
 * @param fix what to try
 * @param ranks those that the verdict blames, if any
 * @param hosts those that the verdict names
 * @param aftermath one sentence on what only followed from the failure, or empty
 */
public record Outcome(
    String id,
    int status,
    String verdict,
    @Nullable String fix,
    Duration elapsed,
    List<Integer> ranks,
    List<String> hosts,
    String aftermath) {
  public static final String DONE = "done";
  public static final String STOPPED = "stopped";
  public static final String TIMEOUT = "timeout";

  /** Whoever read the output has gone, as {@code head} does. */
  public static final String OUTPUT_CLOSED = "output-closed";

  /** No rank was started; the run's findings say why. */
  public static final String NOT_STARTED = "not-started";

  /** The record has no end, and nothing is writing it. */
  public static final String LAUNCHER_DIED = "launcher-died";

  public Outcome {
    ranks = List.copyOf(ranks);
    hosts = List.copyOf(hosts);
  }

  /** One that blames nobody. */
  public Outcome(String id, int status, String verdict, @Nullable String fix, Duration elapsed) {
    this(id, status, verdict, fix, elapsed, List.of(), List.of(), "");
  }

  public boolean succeeded() {
    return status == 0;
  }

  public boolean wasStopped() {
    return id.equals(STOPPED);
  }

  /** The kind of ending, for a heading or a list. */
  public String title() {
    return switch (id) {
      case "exit" -> "Non-zero exit";
      case "no-finalize" -> "No MPI.Finalize";
      case "no-init" -> "No MPI.Init";
      case "oom-killer" -> "Killed for memory";
      case "out-of-memory" -> "OutOfMemoryError";
      case "jvm-crash" -> "JVM crash";
      case "jvm-start" -> "JVM did not start";
      case "class-version" -> "Wrong class version";
      case "mpi-error" -> "MPI error";
      default -> Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
    };
  }
}
