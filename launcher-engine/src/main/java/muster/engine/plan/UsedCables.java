package muster.engine.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Networks;

/** The cables under a job's interfaces, and those on the shortest ways between their switches. */
final class UsedCables {
  private record Trunk(Cable cable, End far) {}

  private final Networks networks;
  private final Map<End, List<Trunk>> trunks = new HashMap<>();
  private final Set<Cable> used = new HashSet<>();
  private final Set<End> switches = new HashSet<>();

  UsedCables(Site site) {
    networks = site.networks();
    for (Cable cable : site.cluster().cables()) {
      if (!cable.from().isSwitch() || !cable.to().isSwitch()) continue;
      trunks
          .computeIfAbsent(cable.from(), _ -> new ArrayList<>())
          .add(new Trunk(cable, cable.to()));
      trunks
          .computeIfAbsent(cable.to(), _ -> new ArrayList<>())
          .add(new Trunk(cable, cable.from()));
    }
  }

  /** The names are of interfaces or of adapters' ports. */
  void add(SiteHost host, Set<String> names) {
    for (String name : names) {
      String nic = host.port(name).map(port -> port.adapter().over()).orElse(name);
      for (String socket :
          host.drawn().findInterface(nic).map(host.drawn()::carriersOf).orElse(List.of(name))) {
        for (Cable cable : networks.cablesAt(new End(host.drawn().name(), socket))) {
          used.add(cable);
          if (cable.from().isSwitch()) switches.add(cable.from());
          if (cable.to().isSwitch()) switches.add(cable.to());
        }
      }
    }
  }

  Set<Cable> withTrunks() {
    switches.forEach(this::addWaysTo);
    return used;
  }

  /** Walks downhill in distance from every other used switch. */
  private void addWaysTo(End goal) {
    Map<End, Integer> distances = distancesFrom(goal);
    Set<End> seen = new HashSet<>(distances.keySet());
    seen.retainAll(switches);
    Deque<End> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      End at = waiting.remove();
      for (Trunk trunk : trunks.getOrDefault(at, List.of())) {
        if (distances.getOrDefault(trunk.far, 0) >= distances.getOrDefault(at, 0)) continue;
        used.add(trunk.cable);
        if (seen.add(trunk.far)) waiting.add(trunk.far);
      }
    }
  }

  private Map<End, Integer> distancesFrom(End start) {
    Map<End, Integer> distances = new HashMap<>(Map.of(start, 0));
    Deque<End> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      End at = waiting.remove();
      int next = distances.getOrDefault(at, 0) + 1;
      for (Trunk trunk : trunks.getOrDefault(at, List.of())) {
        if (distances.putIfAbsent(trunk.far, next) == null) waiting.add(trunk.far);
      }
    }
    return distances;
  }
}
