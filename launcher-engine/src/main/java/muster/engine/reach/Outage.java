package muster.engine.reach;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.engine.text.Ranges;
import muster.runtime.probe.Reach;

/**
 * Calls that failed on one network, put in few words. A host that nobody can call is deaf, and one
 * that can call nobody is mute; those are the suspects.
 */
final class Outage {
  private static final int MOST_LINES = 5;

  private final List<Trial> failed;
  private final Function<Trial, Reach> reachOf;
  private final List<String> lines = new ArrayList<>();
  private final Set<String> suspects = new LinkedHashSet<>();

  Outage(List<Trial> failed, List<Trial> connected, Function<Trial, Reach> reachOf) {
    this.failed = failed;
    this.reachOf = reachOf;
    Set<String> deaf = hosts(failed, Trial::to);
    deaf.removeAll(hosts(connected, Trial::to));
    List<Trial> rest = new ArrayList<>(failed);
    Map<Reach, List<Trial>> toDeaf = take(rest, deaf, Trial::to);
    Set<String> mute = hosts(rest, Trial::from);
    mute.removeAll(hosts(connected, Trial::from));
    Map<Reach, List<Trial>> fromMute = take(rest, mute, Trial::from);

    toDeaf.values().forEach(trials -> lines.add(line(trials)));
    fromMute.values().forEach(trials -> lines.add(line(trials)));
    grouped(rest, Trial::to).values().forEach(trials -> lines.add(line(trials)));
    suspects.addAll(deaf);
    suspects.addAll(mute);
    // A host that rejects all it receives also loses the answers to its own calls, so its peers
    // look as if they dropped them.
    if (connected.isEmpty() && toDeaf.size() > 1) {
      suspects.removeAll(hosts(toDeaf.getOrDefault(Reach.TIMED_OUT, List.of()), Trial::to));
    }
  }

  /** Who cannot connect to whom, the plainest first. */
  List<String> lines() {
    if (lines.size() <= MOST_LINES) return lines;
    List<String> shown = new ArrayList<>(lines.subList(0, MOST_LINES - 1));
    shown.add("and others: " + failed.size() + " connections fail in all");
    return shown;
  }

  /** Empty if the failures point at no host. */
  Set<String> suspects() {
    return suspects;
  }

  Set<String> hosts() {
    Set<String> hosts = hosts(failed, Trial::from);
    hosts.addAll(hosts(failed, Trial::to));
    return hosts;
  }

  /** As in {@code 10.1.0.0/24 (ib0)}. */
  static String label(Collection<Trial> trials) {
    return trials.iterator().next().network() + " (" + interfaces(trials) + ")";
  }

  static String interfaces(Collection<Trial> trials) {
    return trials.stream()
        .map(trial -> trial.path().to().name())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  /** Moves out the trials that have one of these hosts at that end, by how each host fails. */
  private Map<Reach, List<Trial>> take(
      List<Trial> trials, Set<String> hosts, Function<Trial, String> end) {
    Map<Reach, List<Trial>> byReach = new EnumMap<>(Reach.class);
    grouped(trials, end)
        .forEach((host, own) -> {
          if (!hosts.contains(host)) return;
          byReach.computeIfAbsent(telling(own), _ -> new ArrayList<>()).addAll(own);
        });
    trials.removeIf(trial -> hosts.contains(end.apply(trial)));
    return byReach;
  }

  /** A refusal says more than silence, which may only mean that the refusal was lost. */
  private Reach telling(List<Trial> trials) {
    return Collections.min(trials.stream().map(reachOf).toList(), Comparator.naturalOrder());
  }

  private String line(List<Trial> trials) {
    Set<String> callers = hosts(trials, Trial::from);
    Set<String> callees = hosts(trials, Trial::to);
    boolean mutual = callers.equals(callees);
    if (!callees.containsAll(callers)) callers.removeAll(callees);
    boolean oneAddress = trials.stream().map(Trial::toAddress).distinct().count() == 1;
    String address = trials.getFirst().path().to().address().dotted();
    return "%s cannot connect to %s %s: %s"
        .formatted(
            Ranges.foldHosts(callers),
            mutual ? "each other" : Ranges.foldHosts(callees),
            oneAddress ? "at " + address + " (" + interfaces(trials) + ")" : "on " + label(trials),
            telling(trials).words());
  }

  private static Map<String, List<Trial>> grouped(List<Trial> trials, Function<Trial, String> end) {
    return trials.stream().collect(groupingBy(end, LinkedHashMap::new, Collectors.toList()));
  }

  private static Set<String> hosts(List<Trial> trials, Function<Trial, String> end) {
    return trials.stream().map(end).collect(toCollection(LinkedHashSet::new));
  }
}
