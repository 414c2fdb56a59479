package muster.app.window.runs.history;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import muster.app.window.runs.Looks;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunViewModel;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import muster.engine.history.PastRun;
import muster.engine.run.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A line in the list of runs.
 *
 * @param folder empty for a launch that has no record, or none yet
 * @param launched null unless this window launched it
 */
public record RunEntry(
    String name,
    Instant started,
    String word,
    Tone tone,
    Optional<Path> folder,
    @Nullable RunViewModel launched) {

  static RunEntry of(RunViewModel run) {
    RunState now = run.state().getValue();
    return new RunEntry(
        run.jobName(), run.run().started(), now.word(), now.tone(), run.run().folder(), run);
  }

  static RunEntry of(PastRun run) {
    Outcome outcome = run.outcome().orElse(null);
    return new RunEntry(
        run.name(),
        run.started(),
        Looks.word(outcome),
        Looks.tone(outcome),
        Optional.of(run.folder()),
        null);
  }

  String detail() {
    return word + " · " + Phrases.moment(started);
  }

  /** Tells it from other runs of the same job. */
  String title() {
    return name + ", " + Phrases.moment(started);
  }

  boolean standsFor(@Nullable RunViewModel run) {
    if (run == null) return false;
    return run.equals(launched) || (folder.isPresent() && folder.equals(run.run().folder()));
  }
}
