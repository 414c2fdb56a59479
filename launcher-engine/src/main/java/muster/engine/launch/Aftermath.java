package muster.engine.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import muster.engine.fold.FoldedError;
import muster.engine.run.RankState;
import muster.engine.run.Run;
import muster.engine.text.Ranges;

/** Says in one sentence what became of the ranks that a verdict does not blame. */
final class Aftermath {
  private Aftermath() {}

  static String of(Run run, Failure cause) {
    List<Integer> blamed = cause.ranks();
    Set<Integer> cutOff = new TreeSet<>();
    for (FoldedError error : run.errors()) {
      if (error.knockOn()) cutOff.addAll(error.ranks());
    }
    Set<Integer> failed = new TreeSet<>();
    Set<Integer> ended = new TreeSet<>();
    List<RankState> states = run.rankStates();
    for (int rank = 0; rank < states.size(); rank++) {
      if (states.get(rank) == RankState.FAILED) failed.add(rank);
      if (states.get(rank) == RankState.STOPPED && !cutOff.contains(rank)) ended.add(rank);
    }
    blamed.forEach(failed::remove);
    blamed.forEach(ended::remove);
    List<String> parts = new ArrayList<>();
    for (FoldedError error : run.errors()) {
      if (!isShared(error, cause)) continue;
      parts.add(error.heading() + " all failed alike");
      failed.removeAll(error.variants().keySet());
    }
    if (!failed.isEmpty()) parts.add(ranks(failed) + " failed too");
    if (!cutOff.isEmpty()) parts.add(ranks(cutOff) + " only lost a peer");
    if (!ended.isEmpty()) parts.add("Muster ended " + ranks(ended));
    return String.join("; ", parts);
  }

  /** A trace is left out, since it is shown under a heading of its own. */
  private static boolean isShared(FoldedError error, Failure cause) {
    return error.id().equals(cause.id())
        && !error.id().equals(FoldedError.EXCEPTION)
        && error.variants().size() > cause.ranks().size()
        && error.variants().keySet().containsAll(cause.ranks());
  }

  private static String ranks(Set<Integer> ranks) {
    return (ranks.size() == 1 ? "rank " : "ranks ") + Ranges.fold(ranks);
  }
}
