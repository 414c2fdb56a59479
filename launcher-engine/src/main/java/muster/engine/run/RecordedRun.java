package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.fold.ErrorFolder;
import muster.engine.fold.FoldedError;
import muster.engine.host.HostFindings;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.watch.Watch;
import org.apache.commons.io.input.ReversedLinesFileReader;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A run as its record had it when it was opened. It never changes, and cannot be stopped. */
public final class RecordedRun implements Run {
  public static final String DAMAGED_OUTPUT = "damaged-output";

  /** A record's settings and ending, which can be read without all that lies between. */
  public record Summary(Plan plan, Instant started, Optional<Outcome> outcome) {}

  private final Path folder;
  private final JsonNode header;
  private final Plan plan;
  private final Map<String, HostStatus> hosts = new LinkedHashMap<>();
  private final List<RankState> ranks;
  private final ErrorFolder errors;
  private final List<Finding> findings = new ArrayList<>();
  private final @Nullable Outcome outcome;
  private final OutputReader output;
  private final Watch watch;

  private RecordedRun(Path folder, boolean live, BufferedReader events) throws IOException {
    this.folder = folder;
    header = RecordEvents.parse(events.readLine());
    plan = RecordEvents.plan(header);
    ranks = new ArrayList<>(Collections.nCopies(plan.size(), RankState.STARTING));
    errors = new ErrorFolder(plan.hostOfEachRank().stream().map(PlacedHost::name).toList());
    for (PlacedHost host : plan.hosts()) {
      hosts.put(host.name(), HostStatus.of(host.name(), HostState.STARTING));
    }
    JsonNode last = header;
    for (String line; (line = events.readLine()) != null; ) {
      JsonNode event = RecordEvents.parse(line);
      if (event.has("time")) last = event;
      replay(event);
    }
    outcome = RecordEvents.outcome(last, RecordEvents.time(header), live);
    if (outcome != null) {
      settle(outcome.succeeded());
      errors.blame(outcome.id());
    }
    output = OutputReader.of(folder);
    Path text = folder.resolve(OutputFile.DATA);
    if (!live && output.lineCount() == 0 && text.toFile().length() > 0) {
      String message = "the output cannot be shown, since its index is damaged or missing";
      findings.add(Finding.warning(DAMAGED_OUTPUT, message, "read it in " + text));
    }
    watch = new Watch(plan.size());
    try {
      watch.load(folder, () -> RunFolders.isLive(folder));
    } catch (IOException noTotals) {
      // The rest of the record is of use without them.
    }
  }

  /** Throws a {@link FindingException} if the folder holds no record that can be read. */
  public static RecordedRun open(Path folder) {
    // Asked first: a run that ends meanwhile must not look like one that died.
    boolean live = RunFolders.isLive(folder);
    try (BufferedReader events = RecordEvents.open(folder)) {
      return new RecordedRun(folder, live, events);
    } catch (IOException | InvalidPathException e) {
      throw unreadable(folder, e);
    }
  }

  /** Throws a {@link FindingException} as {@link #open} does. */
  public static Summary summary(Path folder) {
    boolean live = RunFolders.isLive(folder);
    var backwards =
        ReversedLinesFileReader.builder().setPath(folder.resolve(EventLog.FILE)).setCharset(UTF_8);
    try (BufferedReader events = RecordEvents.open(folder);
        ReversedLinesFileReader tail = backwards.get()) {
      JsonNode header = RecordEvents.parse(events.readLine());
      JsonNode last = RecordEvents.parse(tail.readLine());
      if (!last.has("time")) last = RecordEvents.parse(tail.readLine());
      Instant started = RecordEvents.time(header);
      Outcome outcome = RecordEvents.outcome(last, started, live);
      return new Summary(RecordEvents.plan(header), started, Optional.ofNullable(outcome));
    } catch (IOException | InvalidPathException e) {
      throw unreadable(folder, e);
    }
  }

  private static FindingException unreadable(Path folder, Exception e) {
    String message = "the record in " + folder + " cannot be read: " + e.getMessage();
    return FindingException.error("bad-record", message, "muster runs lists those that can");
  }

  private void replay(JsonNode event) {
    int rank = event.path("rank").asInt(0);
    if (rank < 0 || rank >= ranks.size()) return;
    String text = event.path("text").asString("");
    switch (RecordEvents.kind(event)) {
      case "host" ->
          hosts.computeIfPresent(
              event.path("host").asString(""),
              (name, was) ->
                  HostStatus.of(name, RecordEvents.word(event.path("state"), was.state())));
      case "rank" -> ranks.set(rank, RecordEvents.word(event.path("state"), ranks.get(rank)));
      case "finding" -> findings.add(RecordEvents.finding(event));
      case "error" -> {
        String id = event.path("id").asString("");
        errors.add(
            id, rank, text, event.path("fix").asString(""), event.path("knockOn").asBoolean(false));
      }
      case "trace" -> errors.offerPrinted(rank, text);
      case "end" ->
          errors.recount(
              event.path("traceCounts").valueStream().map(each -> each.asLong(0)).toList());
      default -> {}
    }
  }

  /** Nothing of a run that is over still runs, though its record may not say so. */
  private void settle(boolean well) {
    ranks.replaceAll(state -> state.isOver() ? state : well ? RankState.DONE : RankState.STOPPED);
    HostState last = well ? HostState.DONE : HostState.STOPPED;
    hosts.replaceAll((name, host) -> host.state().isOver() ? host : HostStatus.of(name, last));
  }

  @Override
  public Plan plan() {
    return plan;
  }

  @Override
  public Map<String, Fingerprint> variables() {
    return RecordEvents.fingerprints(header);
  }

  @Override
  public String musterVersion() {
    return header.path("muster").asString("");
  }

  @Override
  public Instant started() {
    return RecordEvents.time(header);
  }

  @Override
  public Optional<Path> folder() {
    return Optional.of(folder);
  }

  @Override
  public List<HostStatus> hosts() {
    return List.copyOf(hosts.values());
  }

  @Override
  public List<RankState> rankStates() {
    return Collections.unmodifiableList(ranks);
  }

  @Override
  public long lineCount() {
    return output.lineCount();
  }

  @Override
  public List<OutputLine> lines(long from, int count) {
    return output.lines(from, count);
  }

  @Override
  public List<FoldedError> errors() {
    return errors.errors();
  }

  @Override
  public List<Finding> findings() {
    return HostFindings.fold(findings);
  }

  @Override
  public Watch watch() {
    return watch;
  }

  @Override
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Of a run that another process is still writing, reads the record until it has an end. */
  @Override
  public Outcome await() throws InterruptedException {
    Optional<Outcome> end = outcome();
    for (; end.isEmpty(); end = summary(folder).outcome()) Thread.sleep(500);
    return end.orElseThrow();
  }

  @Override
  public void stop() {}

  @Override
  public void addListener(RunListener listener) {}

  @Override
  public void removeListener(RunListener listener) {}
}
