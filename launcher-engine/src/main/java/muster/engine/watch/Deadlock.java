package muster.engine.watch;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Outstanding.Kind;
import muster.runtime.watch.Stall;
import org.jspecify.annotations.Nullable;

/**
 * A proven deadlock, in words.
 *
 * @param details for each stuck rank, its call and its source line
 */
public record Deadlock(String verdict, String fix, Map<Integer, String> details) {
  private static final int LONGEST_CYCLE_SHOWN = 6;

  static Deadlock of(SortedMap<Integer, Stall> stuck) {
    Map<Integer, String> details = new LinkedHashMap<>();
    stuck.forEach(
        (rank, stall) -> details.put(rank, "in " + stall.call() + "\n\tat " + stall.line()));
    List<Integer> chain = chain(stuck);
    for (int rank : chain.reversed()) {
      Deadlock found = wrongEnvelope(rank, stall(stuck, rank), details);
      if (found != null) return found;
    }
    Stall last = stall(stuck, chain.getLast());
    if (DeadlockProof.isFinalizing(last)) return finished(stuck, chain, details);
    if (last.awaited().peer() < 0) {
      return new Deadlock(
          "rank "
              + chain.getLast()
              + " "
              + describe(last)
              + ", but every other rank is blocked or has finished",
          "check that as many messages are sent as are received",
          details);
    }
    return cycle(stuck, chain.subList(chain.indexOf(last.awaited().peer()), chain.size()), details);
  }

  /** From the lowest blocked rank to whom it waits for, and on, until that ends or comes round. */
  private static List<Integer> chain(SortedMap<Integer, Stall> stuck) {
    int rank =
        stuck.keySet().stream()
            .filter(each -> !DeadlockProof.isFinalizing(stall(stuck, each)))
            .findFirst()
            .orElseThrow();
    var chain = new LinkedHashSet<Integer>();
    while (rank >= 0 && chain.add(rank)) rank = stall(stuck, rank).awaited().peer();
    return new ArrayList<>(chain);
  }

  private static @Nullable Deadlock wrongEnvelope(
      int rank, Stall stall, Map<Integer, String> details) {
    Outstanding wanted = stall.awaited();
    if (wanted.kind() != Kind.RECEIVE || wanted.isCollective()) return null;
    for (Outstanding held : stall.position().outstanding()) {
      boolean fromThatPeer = wanted.peer() < 0 || held.peer() == wanted.peer();
      if (held.kind() != Kind.UNMATCHED || held.isCollective() || !fromThatPeer) continue;
      return new Deadlock(
          "rank "
              + rank
              + " "
              + describe(stall)
              + ", but what "
              + Phrases.peer(held)
              + " sent came "
              + Phrases.tag(held),
          "give the send and the receive the same tag and communicator",
          details);
    }
    return null;
  }

  private static Deadlock finished(
      SortedMap<Integer, Stall> stuck, List<Integer> chain, Map<Integer, String> details) {
    int waiter = chain.get(chain.size() - 2);
    return new Deadlock(
        "rank "
            + waiter
            + " "
            + describe(stall(stuck, waiter))
            + ", but rank "
            + chain.getLast()
            + " has finished and is in MPI.Finalize",
        "make rank "
            + chain.getLast()
            + " take its part; if it calls MPI.Finalize in a finally block, an exception may be waiting behind that call",
        details);
  }

  private static Deadlock cycle(
      SortedMap<Integer, Stall> stuck, List<Integer> cycle, Map<Integer, String> details) {
    List<Stall> stalls = cycle.stream().map(rank -> stall(stuck, rank)).toList();
    if (stalls.stream().anyMatch(stall -> stall.awaited().isCollective())) {
      Map<String, List<Integer>> ranksByCall = new LinkedHashMap<>();
      stuck.forEach((rank, stall) ->
          ranksByCall.computeIfAbsent(stall.call(), _ -> new ArrayList<>()).add(rank));
      String calls =
          ranksByCall.entrySet().stream()
              .map(each -> Phrases.ranks(each.getValue()) + " in " + each.getKey())
              .collect(joining(", "));
      return new Deadlock(
          "the ranks' collective calls do not match: " + calls,
          "make every rank of a communicator call the same collectives, in the same order and with the same root",
          details);
    }
    String who =
        cycle.size() > LONGEST_CYCLE_SHOWN
            ? Phrases.ranks(cycle) + " wait for each other in a circle"
            : cycle.stream()
                .map(rank ->
                    "rank "
                        + rank
                        + " waits in "
                        + stall(stuck, rank).call()
                        + " for "
                        + Phrases.peer(stall(stuck, rank).awaited()))
                .collect(joining(", "));
    return new Deadlock(
        "" + who, "let one of them go first, or use sendRecv or the non-blocking calls", details);
  }

  private static String describe(Stall stall) {
    Outstanding awaited = stall.awaited();
    String waits = "waits in " + stall.call();
    if (awaited.isCollective()) return waits + " for " + Phrases.peer(awaited);
    return switch (awaited.kind()) {
      case RECEIVE -> waits + " for a message " + Phrases.envelope(awaited);
      case SEND ->
          waits
              + " for "
              + Phrases.peer(awaited)
              + " to receive "
              + awaited.bytes()
              + " bytes "
              + Phrases.tag(awaited);
      default -> waits;
    };
  }

  private static Stall stall(SortedMap<Integer, Stall> stuck, int rank) {
    return Objects.requireNonNull(stuck.get(rank));
  }
}
