package muster.engine.probe;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.discover.Survey;
import muster.engine.host.Background;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.launch.AgentProcess;
import muster.engine.launch.HostAccess;
import muster.engine.plan.PlacedHost;
import muster.engine.reach.Stations;
import muster.engine.stage.StagedHost;
import muster.runtime.agent.Daemons;
import muster.runtime.control.Frame;
import org.jspecify.annotations.Nullable;

/** One host's part in a probe, on a thread of its own: log in, survey, stage, start the agent. */
final class Visit {
  private final PlacedHost host;
  private final HostAccess access;
  private final List<Path> runtimeJars;
  private final CountDownLatch arrived = new CountDownLatch(1);
  private volatile List<Finding> findings = List.of();
  private volatile @Nullable Survey survey;
  private @Nullable AgentProcess agent;
  private @Nullable Thread thread;
  private boolean ending;

  Visit(PlacedHost host, HostAccess access, List<Path> runtimeJars) {
    this.host = host;
    this.access = access;
    this.runtimeJars = runtimeJars;
  }

  /** {@code opening} runs once the agent can be sent to, and {@code done} once it or none runs. */
  synchronized void start(Stations stations, Runnable opening, Runnable done) {
    thread = Daemons.start("probe-" + host.name(), () -> run(stations, opening, done));
  }

  void awaitArrival() throws InterruptedException {
    arrived.await();
  }

  synchronized void send(Frame frame) {
    if (agent != null) agent.send(frame);
  }

  /** Why the host could not be probed, or not in full. */
  List<Finding> findings() {
    return findings;
  }

  @Nullable Survey survey() {
    return survey;
  }

  /** An agent leaves when its input ends, and has made no files. */
  synchronized void end() {
    ending = true;
    if (agent != null) agent.kill();
    if (thread != null) thread.interrupt();
  }

  private void run(Stations stations, Runnable opening, Runnable done) {
    Runnable arrive =
        () -> {
          if (arrived.getCount() > 0) done.run();
          arrived.countDown();
        };
    try (HostShell shell = access.connect(host)) {
      Background<Survey> surveying =
          Background.start("survey", () -> Survey.of(shell, host.name()));
      AgentProcess started = null;
      try {
        started = startAgent(shell);
        opening.run();
      } catch (FindingException e) {
        fail(e.findings());
      }
      awaitSurvey(surveying);
      arrive.run();
      if (started != null) listen(started, stations);
    } catch (FindingException e) {
      fail(e.findings());
    } catch (IOException e) {
      fail("cannot-start", "cannot start Muster's agent: " + e.getMessage());
    } catch (InterruptedException cancelled) {
      // Only end() interrupts.
    } finally {
      stations.lose(host.name());
      arrive.run();
    }
  }

  private AgentProcess startAgent(HostShell shell) throws IOException, InterruptedException {
    StagedHost staged =
        host.local() ? null : access.stage(shell, host, runtimeJars, (_, _, _) -> {});
    AgentProcess started = new AgentProcess(shell, staged, runtimeJars);
    synchronized (this) {
      agent = started;
      if (ending) started.kill();
    }
    return started;
  }

  /** A job needs no survey, so a host that cannot give one is only left as drawn. */
  private void awaitSurvey(Background<Survey> surveying) throws IOException, InterruptedException {
    try {
      survey = surveying.await(Duration.ofMinutes(2));
    } catch (FindingException e) {
      Finding cause = e.findings().getFirst();
      if (!findings.isEmpty()) return;
      fail(List.of(Finding.warning(cause.id(), cause.message(), cause.fix()).on(cause.hosts())));
    } finally {
      surveying.cancel();
    }
  }

  private void listen(AgentProcess from, Stations stations) throws InterruptedException {
    try {
      for (Frame frame = from.receive(); frame.kind() != Frame.Kind.DONE; frame = from.receive()) {
        stations.accept(host.name(), frame);
      }
    } catch (IOException lost) {
      fail("host-lost", ("dropped out: Muster's agent there ended\n" + from.lastWords()).strip());
    }
  }

  private void fail(String id, String predicate) {
    String fix = "check that the host is up and has memory to spare";
    fail(HostFindings.error(id, host.name(), predicate, fix).findings());
  }

  private synchronized void fail(List<Finding> reasons) {
    if (!ending) findings = reasons;
  }
}
