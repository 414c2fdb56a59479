package muster.engine.launch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muster.engine.check.Finding;
import muster.engine.reach.Diagnosis;
import muster.engine.reach.Paths;
import muster.engine.reach.Peers;
import muster.engine.reach.Settings;
import muster.engine.reach.Stations;
import muster.runtime.agent.Daemons;
import muster.runtime.control.Frame;
import muster.transport.path.Detours;
import org.jspecify.annotations.Nullable;

/** Has the agents prove the job's paths to each other before any rank starts. */
final class WireUp {
  /** The job may start unless a finding is an error. */
  record Result(List<Finding> findings, Detours detours) {
    static final Result CLEAR = new Result(List.of(), Detours.NONE);
  }

  private final Settings settings;
  private final Stations stations;
  private @Nullable Thread thread;

  private WireUp(Settings settings, List<HostSession> sessions) {
    this.settings = settings;
    List<String> hosts = new ArrayList<>();
    Map<String, HostSession> byName = new HashMap<>();
    for (HostSession session : sessions) {
      hosts.add(session.host().name());
      byName.put(session.host().name(), session);
    }
    stations = new Stations(hosts, (host, frame) -> requireNonNull(byName.get(host)).send(frame));
  }

  /** Null where there is nothing to prove. */
  static @Nullable WireUp of(Map<String, String> parameters, List<HostSession> sessions) {
    if (sessions.size() < 2) return null;
    Settings settings = Settings.of(parameters).orElse(null);
    return settings == null ? null : new WireUp(settings, sessions);
  }

  /** As soon as a host is ready, so that it opens while others still log in. */
  void open(HostSession session, String secret) {
    stations.open(session.host().name(), secret, settings, false, List.of());
  }

  void accept(HostSession session, Frame frame) {
    stations.accept(session.host().name(), frame);
  }

  /** Once all are ready. The result is handed over on another thread. */
  void prove(Consumer<Result> then) {
    thread =
        Daemons.start(
            "wire-up",
            () -> {
              try {
                then.accept(prove());
              } catch (InterruptedException cancelled) {
                // The job has ended for another reason.
              } catch (RuntimeException | Error e) {
                Finding fault =
                    Finding.error("internal", "Muster met a fault: " + e, "please report this");
                then.accept(new Result(List.of(fault), Detours.NONE));
              }
            });
  }

  private Result prove() throws InterruptedException {
    Paths paths = new Paths(settings, stations.awaitOpen(), Peers::sample);
    if (paths.proveRoutes(stations)) return Result.CLEAR;
    Diagnosis diagnosis = new Diagnosis(paths, Diagnosis.Audience.LAUNCH);
    List<Finding> findings = new ArrayList<>(diagnosis.missingRoutes());
    findings.addAll(diagnosis.failedCalls());
    return new Result(findings, paths.detours());
  }

  void cancel() {
    if (thread != null) thread.interrupt();
  }
}
