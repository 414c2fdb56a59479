package muster.app.window.runs;

import java.time.Duration;
import java.util.Optional;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import org.jspecify.annotations.Nullable;

/** Word that a job has ended, for a user who has turned to something else. */
public record EndNotice(RunViewModel run, Tone tone, String title, String text) {
  private static final Duration LONG = Duration.ofSeconds(30);

  /** Of a long job, and of any that failed out of sight; never of one that the user stopped. */
  public static Optional<EndNotice> of(RunViewModel run, @Nullable RunViewModel inSight) {
    RunState end = run.state().getValue();
    boolean unseenFailure = end.hasFailed() && !run.equals(inSight);
    if (end.tone() == Tone.STOPPED || (end.elapsed().compareTo(LONG) < 0 && !unseenFailure)) {
      return Optional.empty();
    }
    String how = end.hasFailed() ? " failed after " : " finished in ";
    String title = "The job " + run.jobName() + how + Phrases.duration(end.elapsed());
    return Optional.of(new EndNotice(run, end.tone(), title, end.verdict()));
  }
}
