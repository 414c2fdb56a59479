package muster.app.window.runs;

import java.util.Locale;
import muster.app.window.ui.Tone;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.RankState;
import muster.engine.text.Words;

/** How the window shows each state of a rank or a host. */
final class Looks {
  private static final double MEGABYTE = 1e6;

  private Looks() {}

  static Tone tone(RankState state) {
    return switch (state) {
      case STARTING -> Tone.WAITING;
      case RUNNING -> Tone.BUSY;
      case DONE -> Tone.GOOD;
      case FAILED -> Tone.BAD;
      case STOPPED -> Tone.STOPPED;
    };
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
