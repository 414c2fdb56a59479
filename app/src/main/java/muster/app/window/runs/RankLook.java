package muster.app.window.runs;

import muster.app.window.ui.Tone;
import muster.engine.run.RankState;
import muster.engine.watch.RankActivity;
import org.jspecify.annotations.Nullable;

/** A rank's state, told more finely while it reports what it does. */
enum RankLook {
  STARTING(Tone.WAITING),
  RUNNING(Tone.BUSY),
  COMPUTING(Tone.BUSY),
  WAITING(Tone.BLOCKED),
  DONE(Tone.GOOD),
  FAILED(Tone.BAD),
  STOPPED(Tone.STOPPED);

  private final Tone tone;

  RankLook(Tone tone) {
    this.tone = tone;
  }

  static RankLook of(RankState state, @Nullable RankActivity activity) {
    return switch (state) {
      case STARTING -> STARTING;
      case RUNNING -> activity == null ? RUNNING : activity.isWaiting() ? WAITING : COMPUTING;
      case DONE -> DONE;
      case FAILED -> FAILED;
      case STOPPED -> STOPPED;
    };
  }

  Tone tone() {
    return tone;
  }
}
