package muster.runtime.agent;

import java.time.Duration;
import muster.runtime.control.Frame;
import muster.runtime.control.Heartbeat;

/**
 * The agent's side of the heartbeat. It ends the agent, and so the ranks, when the launcher is cut
 * off, but not when it is merely suspended, as by Ctrl-Z.
 */
final class Lifeline {
  private static final Duration PERIOD = Duration.ofNanos(Heartbeat.PERIOD_NANOS);

  private final Uplink uplink;
  private final OomKills oomKills;
  private final boolean remote;
  private final Heartbeat launcher = new Heartbeat();
  private volatile boolean pulsing = true;

  Lifeline(Uplink uplink, OomKills oomKills, boolean remote) {
    this.remote = remote;
    this.uplink = uplink;
    this.oomKills = oomKills;
  }

  /** On the launcher's own computer a pipe's end says all, so silence means nothing. */
  void start() {
    Daemons.start("pulse", this::pulse);
    // Apart, since a pulse may block on a channel that has been cut.
    if (remote) Daemons.start("lifeline", this::listen);
  }

  void heard() {
    launcher.heard();
  }

  /** An agent that hangs as it ends must not seem well. */
  void stopPulsing() {
    pulsing = false;
  }

  private void pulse() {
    while (pause() && pulsing) {
      oomKills.sample();
      uplink.send(new Frame(Frame.Kind.PULSE, Frame.HOST));
    }
  }

  private void listen() {
    while (pause()) {
      if (launcher.tick() >= Heartbeat.LIMIT_SECONDS && !SshConnection.isAnswered()) System.exit(1);
    }
  }

  private static boolean pause() {
    try {
      Thread.sleep(PERIOD);
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }
}
