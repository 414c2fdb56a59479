package muster.engine.run;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param id stable: {@code done}, {@code stopped}, or the kind of failure, as in {@code exception}
 * @param status what {@code muster run} exits with
 * @param verdict one sentence: who failed first, and of what
 * @param fix what to try
 */
public record Outcome(
    String id, int status, String verdict, @Nullable String fix, Duration elapsed) {
  public static final String DONE = "done";
  public static final String STOPPED = "stopped";

  /** Whoever read the output has gone, as {@code head} does. */
  public static final String OUTPUT_CLOSED = "output-closed";

  /** No rank was started; the run's findings say why. */
  public static final String NOT_STARTED = "not-started";

  public boolean succeeded() {
    return status == 0;
  }

  public boolean wasStopped() {
    return id.equals(STOPPED);
  }
}
