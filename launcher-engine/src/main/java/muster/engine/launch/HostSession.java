package muster.engine.launch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.host.HostShell;
import muster.engine.plan.PlacedHost;
import muster.engine.run.Channel;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.OutputBlock;
import muster.engine.stage.StagedHost;
import muster.runtime.agent.Agent;
import muster.runtime.agent.Daemons;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;
import muster.runtime.control.Frame.Kind;
import muster.runtime.control.Heartbeat;
import org.jspecify.annotations.Nullable;

/** One host's part in a launch, on a thread of its own: connect, stage, start the agent, listen. */
final class HostSession {
  /** What a session needs, and whom it tells. Called on the session's thread. */
  interface Owner {
    Payload payload();

    void progress(HostStatus status);

    void received(HostSession session, Frame frame);

    void output(OutputBlock piece, Runnable taken);

    void failed(HostSession session, List<Finding> findings);

    void ended(HostSession session);
  }

  private final PlacedHost host;
  private final HostAccess access;
  private final List<Path> runtimeJars;
  private final int windowBytes;
  private final Owner owner;
  private @Nullable Thread thread;
  private @Nullable AgentProcess agent;
  private boolean ending;
  private volatile long lastHeardNanos;
  private final Heartbeat heartbeat = new Heartbeat();
  private volatile boolean answered;
  private int silentSeconds;
  private int owedCredit;

  /** {@code windowBytes} is how much of the host's output may wait in the launcher's memory. */
  HostSession(
      PlacedHost host, HostAccess access, List<Path> runtimeJars, int windowBytes, Owner owner) {
    this.host = host;
    this.access = access;
    this.runtimeJars = runtimeJars;
    this.windowBytes = windowBytes;
    this.owner = owner;
  }

  PlacedHost host() {
    return host;
  }

  synchronized void start() {
    thread = Daemons.start("host-" + host.name(), this::run);
  }

  synchronized void send(Frame frame) {
    if (agent != null) agent.send(frame);
  }

  /** Ends the host's part, at whatever stage it is. */
  synchronized void end() {
    ending = true;
    lastHeardNanos = System.nanoTime();
    send(new Frame(Kind.END, Frame.HOST));
    if (agent == null && thread != null) thread.interrupt();
  }

  /** Called by the supervisor's thread once a second. */
  void beat() {
    if (!answered) return;
    send(new Frame(Kind.PULSE, Frame.HOST));
    silentSeconds = heartbeat.tick();
  }

  /** As of the last beat. */
  int silentSeconds() {
    return silentSeconds;
  }

  /** For a host that does not answer. */
  synchronized void abandon() {
    if (agent != null) agent.kill();
    agent = null;
  }

  long lastHeardNanos() {
    return lastHeardNanos;
  }

  private void run() {
    try {
      // This computer's agent starts while the program is looked at. Other hosts are not troubled
      // for a program that cannot run.
      if (!host.local()) owner.payload();
      try (HostShell shell = access.connect(host)) {
        serve(shell);
      }
    } catch (FindingException e) {
      failed(e.findings());
    } catch (IOException e) {
      failed(finding("cannot-start", "cannot start Muster's agent: " + e.getMessage(), null));
    } catch (InterruptedException cancelled) {
      // Only end() interrupts.
    } catch (RuntimeException | Error e) {
      failed(finding("internal", "met a fault in Muster: " + e, "please report this"));
    } finally {
      owner.ended(this);
    }
  }

  private void serve(HostShell shell) throws IOException, InterruptedException {
    StagedHost staged = null;
    if (!host.local()) {
      List<Path> paths = owner.payload().classPathFor(host);
      staged = access.stage(shell, host, paths, this::staging);
    }
    owner.progress(HostStatus.of(host.name(), HostState.STARTING));
    AgentProcess started = new AgentProcess(shell, staged, runtimeJars);
    try {
      Payload payload = owner.payload();
      adopt(started);
      started.send(payload.jobFor(host, there(payload.classPathFor(host), staged)).toFrame());
      started.send(payload.setup());
      started.send(credit(windowBytes));
      listen(started, shell, payload.jobIdOn(host));
    } finally {
      started.kill();
    }
  }

  private synchronized void adopt(AgentProcess started) throws InterruptedException {
    if (ending) throw new InterruptedException();
    agent = started;
  }

  private void listen(AgentProcess from, HostShell shell, String jobId)
      throws InterruptedException {
    try {
      for (Frame frame = from.receive(); frame.kind() != Kind.DONE; frame = from.receive()) {
        lastHeardNanos = System.nanoTime();
        heartbeat.heard();
        answered = true;
        switch (frame.kind()) {
          case PULSE -> {}
          case STDOUT, STDERR -> takeOutput(frame);
          default -> owner.received(this, frame);
        }
      }
      from.awaitExit();
    } catch (IOException lost) {
      from.kill();
      reportLoss(from, shell);
      try {
        from.sweep(jobId);
      } catch (IOException hostGone) {
        // Its Java ranks halt by themselves.
      }
    }
  }

  private void reportLoss(AgentProcess lost, HostShell shell) throws InterruptedException {
    String words = lost.lastWords();
    String more = words.isEmpty() ? "" : "\n" + words;
    if (shell.isOpen()) {
      String fix = "find who killed it; the kernel does when the host runs out of memory";
      failed(finding(Failure.HOST_LOST, "dropped out: Muster's agent there ended" + more, fix));
    } else {
      String fix = "check that the host is up, and that its sshd and the network to it work";
      failed(finding(Failure.HOST_LOST, "dropped out: the connection broke" + more, fix));
    }
  }

  List<Finding> silence() {
    String fix = "check that the host is up and not swapping, and the network that SSH uses";
    return finding(Failure.HOST_LOST, "dropped out: it no longer answers", fix);
  }

  private void takeOutput(Frame frame) {
    ByteBuffer body = ByteBuffer.wrap(frame.body());
    Channel channel = frame.kind() == Kind.STDOUT ? Channel.STDOUT : Channel.STDERR;
    OutputBlock piece = new OutputBlock(frame.rank(), channel, body.getLong(), body.slice());
    owner.output(piece, () -> repay(Agent.creditFor(frame)));
  }

  /** Called by the output's thread alone. */
  private void repay(int bytes) {
    owedCredit += bytes;
    if (owedCredit < windowBytes / 4) return;
    send(credit(owedCredit));
    owedCredit = 0;
  }

  private static Frame credit(int bytes) {
    return new Frame(Kind.CREDIT, Frame.HOST, new FieldWriter().number(bytes).toBytes());
  }

  private void staging(String what, long sentBytes, long totalBytes) {
    owner.progress(new HostStatus(host.name(), HostState.STAGING, what, sentBytes, totalBytes));
  }

  static List<String> there(List<Path> paths, @Nullable StagedHost staged) {
    return paths.stream()
        .map(
            p -> staged == null ? p.toString() : Objects.requireNonNull(staged.pathOnHost().get(p)))
        .toList();
  }

  /** A finding whose message reads on from the host's name, so that it folds with other hosts'. */
  List<Finding> finding(String id, String message, @Nullable String fix) {
    return List.of(Finding.error(id, host.name() + " " + message, fix).on(List.of(host.name())));
  }

  private void failed(List<Finding> findings) {
    owner.failed(this, findings);
  }
}
