package muster.engine.watch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.runtime.message.FrameCounts;
import muster.runtime.message.Outstanding;
import muster.runtime.watch.Stall;

/**
 * Finds the ranks that can never go on: the largest set in which each is blocked, waits only for
 * others of the set, and has no frame on its way to or from them.
 *
 * <p>The stalls may be of any age. To leave its wait, a rank of the set would need a frame beyond
 * its count, which another could send only after leaving its own wait or getting such a frame
 * itself; so none can be first. A rank in MPI.Finalize starts nothing, so it waits for nobody here.
 */
final class DeadlockProof {
  private DeadlockProof() {}

  /** Empty unless some rank outside MPI.Finalize is among them. */
  static SortedMap<Integer, Stall> stuck(Map<Integer, Stall> stalls, int size) {
    SortedMap<Integer, Stall> stuck = new TreeMap<>(stalls);
    Map<Integer, List<Integer>> waitingFor = new HashMap<>();
    Deque<Integer> free = new ArrayDeque<>();
    List<Integer> waitingForAny = new ArrayList<>();
    stalls.forEach((rank, stall) -> {
      if (isFinalizing(stall)) return;
      int peer = stall.awaited().peer();
      if (peer >= 0) {
        waitingFor.computeIfAbsent(peer, _ -> new ArrayList<>()).add(rank);
        if (!isQuiet(stalls, rank, peer)) free.add(rank);
      } else {
        waitingForAny.add(rank);
      }
    });
    if (!waitingForAny.isEmpty()
        && (stalls.size() < size || !free.isEmpty() || !isAllQuiet(stalls))) {
      free.addAll(waitingForAny);
    }
    while (!free.isEmpty()) {
      Integer rank = free.remove();
      if (stuck.remove(rank) != null) free.addAll(waitingFor.getOrDefault(rank, List.of()));
    }
    return stuck.values().stream().allMatch(DeadlockProof::isFinalizing) ? new TreeMap<>() : stuck;
  }

  static boolean isFinalizing(Stall stall) {
    return stall.awaited().kind() == Outstanding.Kind.FINALIZE;
  }

  private static boolean isAllQuiet(Map<Integer, Stall> stalls) {
    return stalls.entrySet().stream()
        .allMatch(each ->
            each.getValue().frames().keySet().stream()
                .allMatch(peer -> isQuiet(stalls, each.getKey(), peer)));
  }

  private static boolean isQuiet(Map<Integer, Stall> stalls, int rank, int peer) {
    Stall here = stalls.get(rank);
    Stall there = stalls.get(peer);
    return here != null
        && there != null
        && here.frames()
            .getOrDefault(peer, FrameCounts.NONE)
            .balances(there.frames().getOrDefault(rank, FrameCounts.NONE));
  }
}
