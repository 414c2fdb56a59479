package muster.app.window.runs;

import java.util.Locale;
import muster.app.window.ui.Tone;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.Outcome;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** How the window shows each state of a run or a host. */
public final class Looks {
  private static final double MEGABYTE = 1e6;

  private Looks() {}

  /** Null stands for a run that has not ended. */
  public static Tone tone(@Nullable Outcome outcome) {
    if (outcome == null) return Tone.BUSY;
    if (outcome.wasStopped()) return Tone.STOPPED;
    return outcome.succeeded() ? Tone.GOOD : Tone.BAD;
  }

  public static String word(@Nullable Outcome outcome) {
    return outcome == null ? "Running" : outcome.title();
  }

  static Tone tone(HostState state) {
    return switch (state) {
      case CONNECTING, STAGING, STARTING -> Tone.WAITING;
      case RUNNING -> Tone.BUSY;
      case DONE -> Tone.GOOD;
      case FAILED -> Tone.BAD;
      case STOPPED -> Tone.STOPPED;
    };
  }

  /** As in "running", or "staging Java, 12 of 48 MB". */
  static String progress(HostStatus host) {
    if (host.state() != HostState.STAGING) return Words.of(host.state());
    String doing = ("staging " + host.sending()).strip();
    if (host.totalBytes() < MEGABYTE) return doing;
    return String.format(
        Locale.ROOT,
        "%s, %.0f of %.0f MB",
        doing,
        host.sentBytes() / MEGABYTE,
        host.totalBytes() / MEGABYTE);
  }
}
