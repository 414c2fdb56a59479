package muster.engine.importing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Switch;
import muster.engine.merge.Draft;

/**
 * Finds a file's switches in a drawing, where the user may have named them otherwise: by name, then
 * by the hosts on them, and for a spine by the switches under it.
 */
final class SwitchMatcher {
  /**
   * A switch as a file has it.
   *
   * @param sockets the drawn ports that the file puts on it
   * @param neighbours the file's names of the switches that it is cabled to
   */
  record Listed(Switch wanted, Set<End> sockets, Set<String> neighbours) {
    Listed(Switch wanted) {
      this(wanted, new HashSet<>(), new HashSet<>());
    }

    String name() {
      return wanted.name();
    }
  }

  private final Draft draft;
  private final Collection<Listed> listed;
  private final Map<String, String> matches = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  SwitchMatcher(Draft draft, Collection<Listed> listed) {
    this.draft = draft;
    this.listed = listed;
    for (Listed each : listed) {
      draft.findSwitch(each.name()).ifPresent(drawn -> match(each, drawn.name()));
    }
    matchByHosts();
    matchSpines();
  }

  Optional<String> drawnAs(String name) {
    return Optional.ofNullable(matches.get(name));
  }

  /** Draws the switch if it is not there yet, and returns its name in the drawing. */
  String draw(Listed each) {
    return matches.computeIfAbsent(each.name(), _ -> draft.add(each.wanted()));
  }

  /** A drawn switch stands for the listed one that has most of the hosts on it. */
  private void matchByHosts() {
    Map<String, Set<End>> mentioned = new HashMap<>();
    for (Listed each : listed) {
      drawnSwitches(each)
          .forEach(
              (name, ends) -> mentioned.computeIfAbsent(name, _ -> new HashSet<>()).addAll(ends));
    }
    for (Listed each : listed) {
      drawnSwitches(each).entrySet().stream()
          .filter(
              on -> on.getValue().size() * 2 > mentioned.getOrDefault(on.getKey(), Set.of()).size())
          .sorted(Comparator.comparingInt(on -> -on.getValue().size()))
          .forEachOrdered(on -> match(each, on.getKey()));
    }
  }

  private Map<String, List<End>> drawnSwitches(Listed each) {
    Map<String, List<End>> bySwitch = new TreeMap<>();
    for (End socket : each.sockets()) {
      draft
          .cabling()
          .farEnd(socket)
          .filter(End::isSwitch)
          .ifPresent(
              far -> bySwitch.computeIfAbsent(far.device(), _ -> new ArrayList<>()).add(socket));
    }
    return bySwitch;
  }

  /** Tier by tier, each round matches those whose matched neighbours are the same. */
  private void matchSpines() {
    Map<String, Set<String>> drawnNeighbours = new LinkedHashMap<>();
    for (Cable cable : draft.original().cables()) {
      if (!cable.joinsSwitches()) continue;
      drawnNeighbours
          .computeIfAbsent(cable.from().device(), _ -> new HashSet<>())
          .add(cable.to().device());
      drawnNeighbours
          .computeIfAbsent(cable.to().device(), _ -> new HashSet<>())
          .add(cable.from().device());
    }
    int matched = -1;
    while (matched < matches.size()) {
      matched = matches.size();
      Map<Set<String>, List<String>> free = new HashMap<>();
      drawnNeighbours.forEach((name, neighbours) -> {
        Set<String> known = neighbours.stream().filter(taken::contains).collect(Collectors.toSet());
        if (!taken.contains(name) && !known.isEmpty()) {
          free.computeIfAbsent(known, _ -> new ArrayList<>()).add(name);
        }
      });
      Map<String, String> soFar = new HashMap<>(matches);
      for (Listed each : listed) {
        if (!each.sockets().isEmpty()) continue;
        Set<String> known =
            each.neighbours().stream()
                .map(soFar::get)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        free.getOrDefault(known, List.of()).forEach(name -> match(each, name));
      }
    }
  }

  private void match(Listed each, String drawnName) {
    boolean alike =
        draft
            .findSwitch(drawnName)
            .filter(drawn -> drawn.kind() == each.wanted().kind())
            .isPresent();
    if (alike && !matches.containsKey(each.name()) && taken.add(drawnName)) {
      matches.put(each.name(), drawnName);
    }
  }
}
