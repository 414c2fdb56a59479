package muster.engine.history;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import muster.engine.run.Outcome;

/**
 * A line in the list of runs.
 *
 * @param name the saved job's, or else the program's
 * @param size the number of ranks
 * @param outcome empty while some process still runs it
 * @param bytes what its record takes on disk
 */
public record PastRun(
    Path folder,
    Instant started,
    String name,
    int size,
    List<String> hosts,
    Optional<Outcome> outcome,
    long bytes) {
  /** What {@code muster runs} knows it by. */
  public String id() {
    return String.valueOf(folder.getFileName());
  }
}
