package muster.engine.launch;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.plan.PlacedHost;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.Outcome;
import muster.engine.run.RankState;
import muster.engine.run.RunRecord;
import org.jspecify.annotations.Nullable;

/** Gives each rank and host of an ended run its last state, and the run its outcome. */
final class FinalStates {
  private FinalStates() {}

  static void write(RunRecord record, @Nullable Failure cause, Set<String> failedHosts) {
    if (cause != null && cause.isKnockOn()) {
      // Nothing else came to light, so the broken connection is itself the fault.
      record.blame(cause.id());
      for (FoldedError error : record.errors()) {
        if (error.id().equals(cause.id())) {
          error.ranks().forEach(rank -> record.set(rank, RankState.FAILED));
        }
      }
    }
    boolean stopped = cause != null && cause.id().equals(Outcome.STOPPED);
    for (PlacedHost host : record.plan().hosts()) {
      for (int rank : host.ranks()) {
        RankState state = record.stateOf(rank);
        // What seemed to fail just before a stop was hit by the same Ctrl-C.
        if (!state.isOver() || (stopped && state == RankState.FAILED)) {
          record.set(rank, RankState.STOPPED);
        }
      }
      boolean failed = failedHosts.contains(host.name()) && !stopped;
      record.set(HostStatus.of(host.name(), failed ? HostState.FAILED : stateOf(host, record)));
    }
    Duration elapsed = Duration.between(record.started(), Instant.now());
    record.finish(cause == null ? success(record, elapsed) : failure(record, cause, elapsed));
  }

  private static Outcome failure(RunRecord record, Failure cause, Duration elapsed) {
    if (cause.id().equals(Outcome.NOT_STARTED)) {
      return cause
          .namingAll(record.findings().stream().filter(Finding::isError).toList())
          .toOutcome(elapsed, "");
    }
    return cause.toOutcome(elapsed, cause.ranks().isEmpty() ? "" : Aftermath.of(record, cause));
  }

  private static HostState stateOf(PlacedHost host, RunRecord record) {
    List<RankState> states = host.ranks().stream().map(record::stateOf).toList();
    if (states.contains(RankState.FAILED)) return HostState.FAILED;
    return states.contains(RankState.STOPPED) ? HostState.STOPPED : HostState.DONE;
  }

  private static Outcome success(RunRecord record, Duration elapsed) {
    int size = record.plan().size();
    String verdict = size == 1 ? "the rank finished" : "all " + size + " ranks finished";
    return new Outcome(Outcome.DONE, 0, verdict, null, elapsed);
  }
}
