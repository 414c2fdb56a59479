package muster.engine.launch;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import muster.runtime.control.Heartbeat;

/** The hosts that a launch still waits for. One that falls silent is cut off, then left behind. */
final class LiveHosts {
  /** How long a host that has been told to end may say nothing. */
  private static final long ENDING_NANOS = Duration.ofSeconds(6).toNanos();

  /** So many missed beats already make a host one that will not answer that order. */
  private static final int MISSED_BEATS = 6;

  /** For clearing up after an agent that hung, on a host that is well. */
  private static final long SWEEP_NANOS = Duration.ofSeconds(3).toNanos();

  private final Set<HostSession> live = new LinkedHashSet<>();
  private final Map<HostSession, Long> cutOffAt = new HashMap<>();
  private final Consumer<HostSession> onSilence;
  private long lastBeatAt = System.nanoTime();

  LiveHosts(Consumer<HostSession> onSilence) {
    this.onSilence = onSilence;
  }

  void addAll(Collection<HostSession> sessions) {
    live.addAll(sessions);
  }

  void remove(HostSession session) {
    live.remove(session);
  }

  boolean isEmpty() {
    return live.isEmpty();
  }

  boolean wasCutOff(HostSession session) {
    return cutOffAt.containsKey(session);
  }

  void beat(long now) {
    if (now - lastBeatAt < Heartbeat.PERIOD_NANOS) return;
    lastBeatAt = now;
    for (HostSession session : live) {
      session.beat();
      if (session.silentSeconds() >= Heartbeat.LIMIT_SECONDS) cutOff(session, now);
    }
  }

  /** For when every host has been told to end. */
  void cutOffSilent(long now) {
    for (HostSession session : List.copyOf(live)) {
      boolean late = now - session.lastHeardNanos() > ENDING_NANOS;
      if (late || session.silentSeconds() > MISSED_BEATS) cutOff(session, now);
      if (now - cutOffAt.getOrDefault(session, now) > SWEEP_NANOS) {
        // With its agent abandoned, this interrupts whatever the session still waits for.
        session.end();
        live.remove(session);
      }
    }
  }

  private void cutOff(HostSession session, long now) {
    if (wasCutOff(session)) return;
    onSilence.accept(session);
    cutOffAt.put(session, now);
    session.abandon();
  }
}
