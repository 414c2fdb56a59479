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
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Networks;

/** The cables under a job's interfaces, and those on the shortest ways between their switches. */
final class UsedCables {
  private record Trunk(Cable cable, End far) {}

  private final Map<String, Host> hosts;
  private final Networks networks;
  private final Map<End, List<Trunk>> trunks = new HashMap<>();
  private final Set<Cable> used = new HashSet<>();
  private final Set<End> switches = new HashSet<>();

  UsedCables(Cluster cluster, Networks networks) {
    this.networks = networks;
    hosts = cluster.hostsByName();
    for (Cable cable : cluster.cables()) {
      if (!cable.from().isSwitch() || !cable.to().isSwitch()) continue;
      trunks
          .computeIfAbsent(cable.from(), _ -> new ArrayList<>())
          .add(new Trunk(cable, cable.to()));
      trunks
          .computeIfAbsent(cable.to(), _ -> new ArrayList<>())
          .add(new Trunk(cable, cable.from()));
    }
  }

  void add(String hostName, Set<String> interfaceNames) {
    Host host = hosts.get(hostName);
    if (host == null) return;
    host.interfaces().stream()
        .filter(nic -> interfaceNames.contains(nic.name()))
        .flatMap(nic -> host.carriersOf(nic).stream())
        .flatMap(port -> networks.cablesAt(new End(hostName, port)).stream())
        .forEach(
            cable -> {
              used.add(cable);
              cable.ends().stream().filter(End::isSwitch).forEach(switches::add);
            });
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
