package muster.engine.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.fold.ErrorFolder;
import muster.engine.fold.FoldedError;
import muster.engine.host.HostFindings;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.watch.Watch;
import muster.runtime.control.Frame;
import org.jspecify.annotations.Nullable;

/** A run as whoever supervises it writes it. Views know it only as a {@link Run}. */
public final class RunRecord implements Run {
  private static final int MAX_FINDINGS_A_HOST = 100;
  private static final long MAX_TRACE_CHARS = 32 << 20;

  private final Plan plan;
  private final Instant started = Instant.now();
  private final Runnable stop;
  private final RunFiles files;
  private final ErrorFolder errors;
  private final List<RunListener> listeners = new CopyOnWriteArrayList<>();
  private final Map<String, HostStatus> hosts = new LinkedHashMap<>();
  private final RankState[] ranks;
  private final Watch watch;
  private final Set<Finding> findings = new LinkedHashSet<>();
  private final CountDownLatch over = new CountDownLatch(1);
  private final Map<Integer, OutputBlock> unfinished = new ConcurrentSkipListMap<>();
  private long traceChars;
  private volatile @Nullable Outcome outcome;

  /** Touches no file until it is opened. */
  public RunRecord(Plan plan, Path stateFolder, Runnable stop) {
    this.plan = plan;
    this.stop = stop;
    files = new RunFiles(stateFolder, this::add);
    errors =
        new ErrorFolder(
            plan.hostOfEachRank().stream().map(PlacedHost::name).toList(), this::recordTrace);
    watch = new Watch(plan.size());
    ranks = new RankState[plan.size()];
    Arrays.fill(ranks, RankState.STARTING);
    for (PlacedHost host : plan.hosts()) {
      HostState state = host.local() ? HostState.STARTING : HostState.CONNECTING;
      hosts.put(host.name(), HostStatus.of(host.name(), state));
    }
  }

  /** Makes the record's folder, if that has not been done. */
  public void open() {
    files.open(plan, started);
  }

  /** Makes room by deleting old records. */
  public void prune() {
    files.prune();
  }

  /** A new, empty folder that is deleted when the run ends. */
  public Path newScratchFolder() {
    open();
    try {
      return files.newScratchFolder();
    } catch (IOException e) {
      String message = "a folder for the program's classes cannot be made: " + e.getMessage();
      throw FindingException.error("no-temporary-folder", message, "make room on that disk");
    }
  }

  public void set(HostStatus status) {
    HostStatus before;
    synchronized (this) {
      before = hosts.put(status.name(), status);
    }
    if (before == null || before.state() != status.state()) {
      files.event("host", "host", status.name(), "state", status.state());
    }
    changed();
  }

  public void set(int rank, RankState state) {
    synchronized (this) {
      if (ranks[rank] == state) return;
      ranks[rank] = state;
    }
    files.event("rank", "rank", rank, "state", state);
    changed();
  }

  public synchronized RankState stateOf(int rank) {
    return ranks[rank];
  }

  public void add(Finding finding) {
    synchronized (this) {
      boolean room = finding.isError() || findings.size() < MAX_FINDINGS_A_HOST * hosts.size();
      if (!room || !findings.add(finding)) return;
    }
    open();
    Finding f = finding;
    files.vitalEvent(
        "finding",
        "id",
        f.id(),
        "severity",
        f.severity(),
        "message",
        f.message(),
        "hosts",
        f.hosts(),
        "fix",
        f.fix());
    changed();
  }

  /** Adds an error that ended a rank. */
  public void addError(String id, int rank, String text, String fix, boolean knockOn) {
    errors.add(id, rank, text, fix, knockOn);
    files.event("error", "id", id, "rank", rank, "text", text, "fix", fix, "knockOn", knockOn);
    changed();
  }

  /** Takes in a rank's report of what it is doing. */
  public void report(Frame frame) {
    watch.accept(frame);
    changed();
  }

  @Override
  public Watch watch() {
    return watch;
  }

  /** Errors of this kind are the cause after all, and no knock-ons. */
  public void blame(String id) {
    errors.blame(id);
  }

  /** Keeps the report of a rank's JVM that crashed, and says where. */
  public Optional<Path> addCrashFile(int rank, byte[] content) {
    return Optional.ofNullable(files.addCrashFile(rank, content));
  }

  private void recordTrace(int rank, String text) {
    traceChars += text.length();
    if (traceChars < MAX_TRACE_CHARS) files.event("trace", "rank", rank, "text", text);
  }

  /** Ends the record. The output must be complete. */
  public void finish(Outcome end) {
    unfinished.clear();
    files.closeOutput();
    files.vitalEvent(
        "end",
        "id",
        end.id(),
        "status",
        end.status(),
        "verdict",
        end.verdict(),
        "fix",
        end.fix(),
        "ranks",
        end.ranks(),
        "hosts",
        end.hosts(),
        "aftermath",
        end.aftermath(),
        "traceCounts",
        errors.traceCounts());
    files.close();
    outcome = end;
    over.countDown();
    changed();
  }

  /** By {@link OutputBlock#source}. */
  Map<Integer, OutputBlock> unfinished() {
    return unfinished;
  }

  RunFiles files() {
    return files;
  }

  ErrorFolder errorFolder() {
    return errors;
  }

  List<RunListener> listeners() {
    return listeners;
  }

  void changed() {
    for (RunListener listener : listeners) listener.changed(this);
  }

  @Override
  public Plan plan() {
    return plan;
  }

  @Override
  public Instant started() {
    return started;
  }

  @Override
  public Optional<Path> folder() {
    return Optional.ofNullable(files.folder());
  }

  @Override
  public synchronized List<HostStatus> hosts() {
    return List.copyOf(hosts.values());
  }

  @Override
  public synchronized List<RankState> rankStates() {
    return List.of(ranks);
  }

  @Override
  public long lineCount() {
    return files.lineCount();
  }

  @Override
  public List<OutputLine> lines(long from, int count) {
    return files.lines(from, count);
  }

  @Override
  public List<OutputLine> unfinishedLines() {
    return unfinished.values().stream().map(ShownLine::of).toList();
  }

  @Override
  public List<FoldedError> errors() {
    return errors.errors();
  }

  @Override
  public synchronized List<Finding> findings() {
    return findings.isEmpty() ? List.of() : HostFindings.fold(List.copyOf(findings));
  }

  @Override
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  @Override
  public Outcome await() throws InterruptedException {
    over.await();
    return outcome().orElseThrow();
  }

  @Override
  public void stop() {
    stop.run();
  }

  @Override
  public void addListener(RunListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeListener(RunListener listener) {
    listeners.remove(listener);
  }
}
