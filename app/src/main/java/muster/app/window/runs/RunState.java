package muster.app.window.runs;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import muster.engine.fold.FoldedError;
import muster.engine.layout.Emphasis.Badge;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.Outcome;
import muster.engine.run.OutputLine;
import muster.engine.run.RankState;
import muster.engine.run.Run;
import muster.engine.text.Words;
import muster.engine.watch.RankActivity;
import org.jspecify.annotations.Nullable;

/**
 * A run at one moment, read in the background so that the UI thread never waits on the engine.
 *
 * @param activity by rank, of those that have reported
 * @param unfinished prompts and progress bars, which have no line end yet
 */
public record RunState(
    List<HostStatus> hosts,
    List<RankState> ranks,
    Map<Integer, RankActivity> activity,
    List<Trouble> troubles,
    List<Path> crashFiles,
    long lineCount,
    List<OutputLine> unfinished,
    Duration elapsed,
    boolean stopping,
    @Nullable Outcome outcome) {
  public static final RunState NONE = starting(0);

  static RunState before(Run run) {
    return starting(run.plan().size());
  }

  private static RunState starting(int size) {
    var ranks = Collections.nCopies(size, RankState.STARTING);
    return new RunState(
        List.of(), ranks, Map.of(), List.of(), List.of(), 0, List.of(), Duration.ZERO, false, null);
  }

  static RunState of(Run run, boolean stopping) {
    // Read first: once there is an outcome, all that follows is final.
    Outcome outcome = run.outcome().orElse(null);
    List<FoldedError> errors = run.errors();
    List<Trouble> troubles = new ArrayList<>();
    errors.stream().map(Trouble::of).forEach(troubles::add);
    run.findings().stream().map(Trouble::of).forEach(troubles::add);
    troubles.sort(Trouble.GRAVEST_FIRST);
    Map<Integer, RankActivity> activity = new HashMap<>();
    run.watch().activity().forEach(each -> activity.put(each.rank(), each));
    return new RunState(
        run.hosts(),
        run.rankStates(),
        activity,
        troubles,
        run.crashFiles(),
        run.lineCount(),
        outcome == null ? run.unfinishedLines() : List.of(),
        outcome == null ? Duration.between(run.started(), Instant.now()) : outcome.elapsed(),
        stopping,
        outcome);
  }

  public boolean isOver() {
    return outcome != null;
  }

  /** Changes once a second and at the end, for views that are too costly to follow all news. */
  public long beat() {
    return isOver() ? -1 : elapsed.toSeconds();
  }

  boolean isStarting() {
    return outcome == null && !stopping && ranks.contains(RankState.STARTING);
  }

  boolean hasFailed() {
    return tone() == Tone.BAD;
  }

  public Tone tone() {
    return Looks.tone(outcome);
  }

  /** A word or two for the list of runs. */
  public String word() {
    return isStarting() ? "Starting" : Looks.word(outcome);
  }

  /** The engine's verdict, or until there is one, what the run waits for. */
  public String verdict() {
    if (outcome != null) return sentence(outcome.verdict());
    if (stopping) return "Stopping…";
    if (count(HostState.CONNECTING) > 0) {
      return "Connecting to " + Words.count(count(HostState.CONNECTING), "host") + "…";
    }
    if (count(HostState.STAGING) > 0) {
      return "Sending files to " + Words.count(count(HostState.STAGING), "host") + "…";
    }
    return word() + " " + Words.count(ranks.size(), "rank") + "…";
  }

  String advice() {
    return outcome == null || outcome.fix() == null ? "" : "What to try: " + outcome.fix();
  }

  String aftermath() {
    return outcome == null ? "" : sentence(outcome.aftermath());
  }

  RankLook lookOf(int rank) {
    return RankLook.of(ranks.get(rank), activity.get(rank));
  }

  /** The wait that a rank is in, or in which a deadlock ended it. */
  @Nullable RankActivity waitOf(int rank) {
    RankActivity last = activity.get(rank);
    boolean holds =
        outcome == null ? ranks.get(rank) == RankState.RUNNING : outcome.id().equals("deadlock");
    return holds && last != null && last.isWaiting() ? last : null;
  }

  /** As in "computing", or "waits in recv for rank 3". */
  public String doing(int rank) {
    RankActivity wait = waitOf(rank);
    return wait == null ? Words.of(lookOf(rank)) : wait.text();
  }

  Map<RankLook, Integer> tally() {
    Map<RankLook, Integer> tally = new EnumMap<>(RankLook.class);
    for (int rank = 0; rank < ranks.size(); rank++) tally.merge(lookOf(rank), 1, Integer::sum);
    return tally;
  }

  public Map<String, Badge> badges() {
    Map<String, Badge> badges = new HashMap<>();
    for (HostStatus host : hosts) {
      badges.put(host.name(), new Badge(Words.of(host.state()), Looks.tone(host.state()).ink()));
    }
    return badges;
  }

  /** A host's name keeps its case. */
  private String sentence(String text) {
    String first = text.split("[ :]", 2)[0];
    boolean isName =
        !first.matches("[a-z]+") || hosts.stream().anyMatch(host -> host.name().equals(first));
    return isName ? text : Phrases.sentence(text);
  }

  private long count(HostState state) {
    return hosts.stream().filter(host -> host.state() == state).count();
  }
}
