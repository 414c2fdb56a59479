package muster.engine.launch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import muster.engine.Installation;
import muster.engine.check.Finding;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.OutputBlock;
import muster.engine.run.OutputPipeline;
import muster.engine.run.Run;
import muster.engine.run.RunRecord;
import muster.runtime.agent.Daemons;
import muster.runtime.control.Abort;
import muster.runtime.control.FieldReader;
import muster.runtime.control.Frame;
import muster.runtime.control.Frame.Kind;
import muster.runtime.control.Question;
import muster.runtime.control.RankSetup;
import muster.runtime.control.Reply;
import muster.runtime.control.ServiceNames;
import muster.transport.path.Detours;
import org.jspecify.annotations.Nullable;

/**
 * Sees one launch through. Its state belongs to one thread, to which the hosts' threads post what
 * happens. No rank starts until every host is ready and their paths are proved.
 */
final class Supervisor implements HostSession.Owner, Offspring.Parent {
  private static final int TICK_MILLIS = 25;
  private static final Duration LAST_LOOK = Duration.ofMillis(1500);
  private static final long AGENT_START_NANOS = Duration.ofSeconds(60).toNanos();

  private final Installation installation;
  private final World world;
  private final Map<String, Integer> census;
  private final Plan plan;
  private final InputStream stdin;
  private final HostAccess access;
  private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
  private final RunRecord record;
  private final Once<Payload> payload;
  private final Ranks ranks;
  private final Ending ending = new Ending();
  private final OutputPipeline output;
  private final Lookout lookout;
  private final Offspring offspring;
  private final ServiceNames names;
  private final Debuggers debuggers = new Debuggers();
  private final List<HostSession> sessions = new ArrayList<>();
  private final HostSession[] sessionOfRank;
  private final LiveHosts live = new LiveHosts(this::fellSilent);
  private final Set<HostSession> unready = new LinkedHashSet<>();
  private final Set<String> failedHosts = new HashSet<>();
  private final @Nullable WireUp wireUp;
  private @Nullable InputForwarder input;
  private Detours paths = Detours.NONE;
  private int agentCount;
  private long lastAgentAt;
  private long startedAt;
  private boolean started;
  private boolean ended;

  Supervisor(
      Installation installation,
      HostAccess access,
      World world,
      InputStream stdin,
      Map<String, Integer> census) {
    this.installation = installation;
    this.world = world;
    this.census = census;
    plan = world.plan();
    this.stdin = stdin;
    this.access = access;
    record = new RunRecord(plan, installation.stateFolder(), () -> events.add(this::stop));
    payload = new Once<>(() -> new Payload(installation, record, world));
    offspring = new Offspring(world, record, this, census);
    names = new ServiceNames(installation.stateFolder());
    ranks = new Ranks(record, this::send, this::fail);
    lookout = new Lookout(record, this::fail);
    output = new OutputPipeline(record, e -> events.add(() -> fail(Failure.ofOutput(e))));
    int windowBytes = Math.clamp((64 << 20) / plan.hosts().size(), 128 << 10, 1 << 20);
    for (PlacedHost host : plan.hosts()) {
      sessions.add(new HostSession(host, access, installation.runtimeJars(), windowBytes, this));
    }
    sessionOfRank = new HostSession[record.plan().size()];
    for (HostSession session : sessions) {
      for (int rank : session.host().ranks()) sessionOfRank[rank] = session;
    }
    wireUp = world.provenPaths() == null ? WireUp.of(plan.job().parameters(), sessions) : null;
    live.addAll(sessions);
    unready.addAll(sessions);
  }

  Run run() {
    return record;
  }

  void start() {
    Daemons.start("supervisor", this::supervise);
  }

  private void supervise() {
    try {
      sessions.forEach(HostSession::start);
      record.open();
      Daemons.start("prune", record::prune);
      while (!live.isEmpty() || !offspring.isEmpty()) step();
      output.finish();
      for (Runnable late; (late = events.poll()) != null; ) late.run();
    } catch (InterruptedException | RuntimeException | Error e) {
      fail(Failure.internal(e));
      endAll();
    }
    if (world.provenPaths() == null) access.close();
    names.close();
    debuggers.close();
    lookout.finish();
    ranks.recordDeaths(ending.cause());
    FinalStates.write(record, ending.cause(), failedHosts);
  }

  private void step() throws InterruptedException {
    Runnable event = events.poll(TICK_MILLIS, MILLISECONDS);
    for (; event != null; event = events.poll()) event.run();
    long now = System.nanoTime();
    live.beat(now);
    if (ended) {
      live.cutOffSilent(now);
    } else if (ending.cause() != null) {
      boolean settled = started ? ranks.settled() : unready.isEmpty();
      if (ending.isDue(now, settled, started && ranks.someStarting())) endAll();
    } else if (ranks.allExited() && offspring.isEmpty()) {
      endAll();
    } else {
      checkDeadlines(now);
      lookout.step(now);
    }
  }

  private void checkDeadlines(long now) {
    Duration limit = plan.job().timeout();
    if (started && limit != null) {
      Duration left = limit.minusNanos(now - startedAt);
      if (left.compareTo(LAST_LOOK) <= 0) lookout.takeLastLook();
      if (!left.isPositive()) fail(Failure.timeout(limit));
    }
    if (started || agentCount < sessions.size() || now - lastAgentAt < AGENT_START_NANOS) return;
    for (HostSession silent : List.copyOf(unready)) {
      String message = "did not start Muster's agent within a minute";
      hostFailed(silent, silent.finding("cannot-start", message, "check its load and disks"), 1);
    }
  }

  private void fellSilent(HostSession session) {
    Failure cause = ending.cause();
    if (!ended || cause == null || cause.isKnockOn()) {
      hostFailed(session, session.silence(), 1);
    } else {
      String host = session.host().name();
      String message = host + " did not answer when told to end the job";
      String fix = "its ranks end by themselves once its agent misses the launcher";
      record.add(Finding.warning("host-silent", message, fix).on(List.of(host)));
    }
  }

  private void handle(HostSession session, Frame frame) {
    if (frame.kind() == Kind.STDIN_TAKEN) {
      if (input != null) input.taken();
    } else if (frame.kind() == Kind.DEBUG) {
      debuggers.deliver(frame);
    } else if (frame.kind() == Kind.QUESTION) {
      answer(frame);
    } else if (frame.rank() != Frame.HOST) {
      ranks.accept(frame);
      if (frame.kind() == Kind.HELLO) ending.stir(System.nanoTime());
    } else if (frame.kind() == Kind.READY) {
      ready(session);
    } else if (wireUp != null && (frame.kind() == Kind.STATION || frame.kind() == Kind.CALLS)) {
      wireUp.accept(session, frame);
    } else if (frame.kind() == Kind.ABORT) {
      Abort refusal = Abort.read(frame);
      List<Finding> findings = session.finding(refusal.id(), refusal.message(), refusal.fix());
      hostFailed(session, findings, refusal.exitStatus());
    } else {
      FieldReader warning = frame.fields();
      String host = session.host().name();
      record.add(
          Finding.warning(warning.text(), host + " " + warning.text(), null).on(List.of(host)));
    }
  }

  private void answer(Frame frame) {
    FieldReader fields = frame.fields();
    int number = fields.number();
    Question question = Question.read(fields);
    Consumer<Reply> reply = answer -> send(answer.toFrame(frame.rank(), number));
    if (question.verb() != Question.Verb.SPAWN) {
      reply.accept(names.answer(question));
    } else if (ending.cause() == null) {
      offspring.spawn(question, frame.rank(), paths, reply);
    }
  }

  private void ready(HostSession session) {
    unready.remove(session);
    if (ending.cause() != null) return;
    if (wireUp == null) {
      if (unready.isEmpty()) {
        startRanks(Objects.requireNonNullElse(world.provenPaths(), Detours.NONE));
      }
      return;
    }
    wireUp.open(session, payload().secret());
    if (unready.isEmpty()) wireUp.prove(result -> events.add(() -> wiredUp(result)));
  }

  private void wiredUp(WireUp.Result result) {
    if (ending.cause() != null) return;
    if (allowsStart(result.findings())) startRanks(result.detours());
  }

  private boolean allowsStart(List<Finding> findings) {
    for (Finding finding : findings) {
      record.add(finding);
      if (finding.isError()) fail(Failure.ofHost(finding, 1, false));
    }
    return ending.cause() == null;
  }

  private void startRanks(Detours detours) {
    if (!allowsStart(debuggers.open(record, this::send))) return;
    paths = detours;
    started = true;
    startedAt = System.nanoTime();
    send(new Frame(Kind.START, Frame.HOST, RankSetup.encode(detours, world.lineage())));
    record.watch().reachRanksBy(() -> events.add(() -> send(new Frame(Kind.WHERE, Frame.HOST))));
    for (HostSession session : sessions) {
      record.set(HostStatus.of(session.host().name(), HostState.RUNNING));
      // Not before: until now a password may have been asked for on the same terminal.
      if (session.host().ranks().contains(0)) input = new InputForwarder(stdin, session::send);
    }
  }

  private void hostFailed(HostSession session, List<Finding> findings, int status) {
    unready.remove(session);
    // A host lost after its ranks have finished may still have had output to send.
    Failure cause = ending.cause();
    boolean explained = cause != null && !cause.isKnockOn();
    if ((ended && explained) || live.wasCutOff(session)) return;
    Failure failure = Failure.ofHost(findings.getFirst(), status, started);
    if (started) failure = failure.blaming(session.host().ranks(), failure.hosts());
    // After the start the verdict says it, unless there is more to tell.
    if (!started || explained || findings.getFirst().message().contains("\n")) {
      findings.forEach(record::add);
    }
    if (!findings.getFirst().hosts().isEmpty()) {
      failedHosts.add(session.host().name());
      record.set(HostStatus.of(session.host().name(), HostState.FAILED));
    }
    if (started) ranks.lose(session.host());
    fail(failure);
  }

  private void stop() {
    if (!ended) fail(Failure.stopped());
  }

  @Override
  public void fail(Failure failure) {
    ending.add(failure, System.nanoTime());
  }

  /** To the host of the rank that the frame names, or to every host. */
  private void send(Frame frame) {
    if (frame.kind() == Kind.CARDS) world.initializing().complete(true);
    if (frame.rank() == Frame.HOST) {
      for (HostSession session : sessions) session.send(frame);
    } else {
      sessionOfRank[frame.rank()].send(frame);
    }
  }

  private void endAll() {
    ended = true;
    if (wireUp != null) wireUp.cancel();
    ranks.beginEnding();
    offspring.stop();
    for (HostSession session : sessions) {
      if (!live.wasCutOff(session)) session.end();
    }
    if (input != null) input.stop();
  }

  @Override
  public Payload payload() {
    return payload.get();
  }

  @Override
  public Supervisor supervisorOf(World child) {
    return new Supervisor(installation, access, child, InputStream.nullInputStream(), census);
  }

  @Override
  public void post(Runnable event) {
    events.add(event);
  }

  @Override
  public void progress(HostStatus status) {
    events.add(() -> {
      record.set(status);
      if (status.state() != HostState.STARTING) return;
      agentCount++;
      lastAgentAt = System.nanoTime();
    });
  }

  @Override
  public void received(HostSession session, Frame frame) {
    events.add(() -> handle(session, frame));
  }

  @Override
  public void output(OutputBlock piece, Runnable taken) {
    output.add(piece, taken);
  }

  @Override
  public void failed(HostSession session, List<Finding> findings) {
    events.add(() -> hostFailed(session, findings, 1));
  }

  @Override
  public void ended(HostSession session) {
    events.add(() -> live.remove(session));
  }
}
