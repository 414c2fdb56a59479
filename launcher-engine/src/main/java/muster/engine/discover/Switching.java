package muster.engine.discover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.cluster.Switch;
import muster.engine.merge.Cabling;
import muster.engine.merge.Draft;
import muster.engine.merge.Groups;

/** Cables inferred networks. A drawn cable stays, unless its port's subnet is another network's. */
final class Switching {
  private final Draft draft;
  private final Cabling cabling;
  private final Networks drawn;
  private final Map<String, List<Network>> drawnBySubnet = new HashMap<>();

  Switching(Draft draft) {
    this.draft = draft;
    cabling = draft.cabling();
    drawn = Networks.of(draft.original());
    for (Network network : drawn.all()) {
      if (network.switches().isEmpty()) continue;
      network
          .subnets()
          .forEach(
              subnet -> drawnBySubnet.computeIfAbsent(subnet, _ -> new ArrayList<>()).add(network));
    }
  }

  void cable(List<Segment> segments) {
    boolean oneFabric =
        segments.stream().filter(segment -> segment.kind() == LinkKind.INFINIBAND).count() == 1;
    Map<Segment, End> newSwitches = new LinkedHashMap<>();
    for (Segment segment : segments) {
      List<Network> homes =
          segment.subnets().stream()
              .sorted()
              .flatMap(subnet -> drawnBySubnet.getOrDefault(subnet, List.of()).stream())
              .filter(network -> network.kind() == segment.kind())
              .toList();
      List<End> loose =
          segment.sockets().stream().filter(socket -> !staysPut(socket, homes)).toList();
      if (loose.isEmpty()) continue;
      if (loose.size() == 2 && homes.isEmpty() && segment.isPointToPoint()) {
        cabling.plug(loose.getFirst(), loose.getLast());
        continue;
      }
      End far =
          busiestSwitch(
                  segment.sockets().stream()
                      .filter(socket -> staysPut(socket, homes))
                      .flatMap(socket -> cabling.farEnd(socket).stream()))
              .or(() -> homes.stream().findFirst().flatMap(Switching::hostSwitch))
              .or(() ->
                  segment.kind() == LinkKind.INFINIBAND && oneFabric
                      ? onlyFabric()
                      : Optional.empty())
              .orElseGet(
                  () -> newSwitches.computeIfAbsent(segment, _ -> draft.addSwitch(segment.kind())));
      loose.forEach(socket -> cabling.plug(socket, far));
    }
    addRouter(segments, newSwitches);
  }

  private boolean staysPut(End socket, List<Network> homes) {
    Optional<End> far = cabling.farEnd(socket);
    if (far.isEmpty()) return false;
    String network = drawn.at(far.get()).map(Network::name).orElse("");
    return homes.isEmpty()
        || !far.get().isSwitch()
        || homes.stream().anyMatch(home -> home.name().equals(network));
  }

  private Optional<End> onlyFabric() {
    List<Network> fabrics =
        drawn.all().stream().filter(network -> network.kind() == LinkKind.INFINIBAND).toList();
    return fabrics.size() == 1 ? hostSwitch(fabrics.getFirst()) : Optional.empty();
  }

  /** A leaf, and not a spine. */
  private static Optional<End> hostSwitch(Network network) {
    return busiestSwitch(
            network.cables().stream()
                .filter(cable -> !cable.joinsSwitches())
                .flatMap(cable -> cable.ends().stream()))
        .or(() -> network.switches().stream().findFirst().map(name -> new End(name, null)));
  }

  private static Optional<End> busiestSwitch(Stream<End> ends) {
    Map<End, Integer> counts = new LinkedHashMap<>();
    ends.filter(End::isSwitch).forEach(end -> counts.merge(end, 1, Integer::sum));
    return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }

  /** Hosts that share no network are taken to reach each other by their default routes. */
  private void addRouter(List<Segment> segments, Map<Segment, End> newSwitches) {
    Groups<String> islands = new Groups<>();
    for (Segment segment : segments) {
      segment
          .sockets()
          .forEach(socket -> islands.join(segment.sockets().getFirst().device(), socket.device()));
    }
    List<Segment> routed =
        newSwitches.keySet().stream()
            .filter(segment -> segment.kind() == LinkKind.ETHERNET && segment.routed())
            .toList();
    if (islands.sort(routed, segment -> segment.sockets().getFirst().device()).size() < 2) return;
    String router = draft.add(new Switch("router", LinkKind.ETHERNET));
    routed.stream()
        .map(newSwitches::get)
        .filter(Objects::nonNull)
        .forEach(end -> cabling.join(end.device(), router, 1));
  }
}
