package muster.app.window.runs;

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
import muster.engine.run.RankState;
import muster.engine.run.Run;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** A run at one moment, read in the background so that the UI thread never waits on the engine. */
public record RunState(
    List<HostStatus> hosts,
    List<RankState> ranks,
    List<Trouble> troubles,
    long lineCount,
    Duration elapsed,
    boolean stopping,
    @Nullable Outcome outcome) {

  static RunState before(Run run) {
    var ranks = Collections.nCopies(run.plan().size(), RankState.STARTING);
    return new RunState(List.of(), ranks, List.of(), 0, Duration.ZERO, false, null);
  }

  static RunState of(Run run, boolean stopping) {
    // Read first: once there is an outcome, all that follows is final.
    Outcome outcome = run.outcome().orElse(null);
    List<FoldedError> errors = run.errors();
    List<Trouble> troubles = new ArrayList<>();
    errors.stream().filter(error -> !error.knockOn()).map(Trouble::of).forEach(troubles::add);
    run.findings().stream().map(Trouble::of).forEach(troubles::add);
    errors.stream().filter(FoldedError::knockOn).map(Trouble::of).forEach(troubles::add);
    Duration elapsed =
        outcome == null ? Duration.between(run.started(), Instant.now()) : outcome.elapsed();
    return new RunState(
        run.hosts(), run.rankStates(), troubles, run.lineCount(), elapsed, stopping, outcome);
  }

  public boolean isOver() {
    return outcome != null;
  }

  public Tone tone() {
    if (outcome == null) return Tone.BUSY;
    if (outcome.wasStopped()) return Tone.STOPPED;
    return outcome.succeeded() ? Tone.GOOD : Tone.BAD;
  }

  /** One word for the list of runs. */
  public String word() {
    if (outcome == null) return ranks.contains(RankState.STARTING) ? "Starting" : "Running";
    if (outcome.wasStopped()) return "Stopped";
    return outcome.succeeded() ? "Done" : "Failed";
  }

  /** The engine's verdict, or until there is one, what the run waits for. */
  public String verdict() {
    if (outcome != null) return capitalised(outcome.verdict());
    if (stopping) return "Stopping…";
    if (count(HostState.CONNECTING) > 0) {
      return "Connecting to " + Words.count(count(HostState.CONNECTING), "host") + "…";
    }
    if (count(HostState.STAGING) > 0) {
      return "Sending files to " + Words.count(count(HostState.STAGING), "host") + "…";
    }
    return word() + " " + Words.count(ranks.size(), "rank") + "…";
  }

  Map<RankState, Integer> tally() {
    Map<RankState, Integer> tally = new EnumMap<>(RankState.class);
    ranks.forEach(state -> tally.merge(state, 1, Integer::sum));
    return tally;
  }

  Map<String, Badge> badges() {
    Map<String, Badge> badges = new HashMap<>();
    for (HostStatus host : hosts) {
      badges.put(host.name(), new Badge(Words.of(host.state()), Looks.tone(host.state()).ink()));
    }
    return badges;
  }

  /** A host's name keeps its case. */
  private String capitalised(String verdict) {
    String first = verdict.split(" ", 2)[0];
    boolean isName =
        !first.matches("[a-z]+") || hosts.stream().anyMatch(host -> host.name().equals(first));
    return isName ? verdict : Phrases.sentence(verdict);
  }

  private long count(HostState state) {
    return hosts.stream().filter(host -> host.state() == state).count();
  }
}
