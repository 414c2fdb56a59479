package muster.engine.discover;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.cluster.Addresses;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.discover.LiveAdapter.Port;
import muster.engine.merge.Groups;
import org.jspecify.annotations.Nullable;

/**
 * Live sockets that seem to be on one network. A host cannot see switches, so this is inferred from
 * what its ports share with others: a bond, a subnet, or a subnet manager.
 *
 * @param routed whether a default route leads through it
 */
record Segment(LinkKind kind, List<End> sockets, Set<String> subnets, boolean routed) {
  private record Socket(
      End end, LinkKind kind, Set<String> subnets, boolean routed, @Nullable Port port) {}

  /** The largest first. */
  static List<Segment> infer(Map<Host, Portrait> hosts) {
    Groups<Object> groups = new Groups<>();
    List<Socket> sockets = new ArrayList<>();
    hosts.forEach((host, portrait) -> sockets.addAll(sockets(host, portrait, groups)));
    Set<String> ambiguous = fabricsWithRepeatedLids(sockets);
    for (Socket socket : sockets) {
      clues(socket, ambiguous).forEach(clue -> groups.join(List.of(socket.kind, clue), socket.end));
    }
    return groups.sort(sockets, Socket::end).stream()
        .map(Segment::of)
        .sorted(Comparator.comparingInt(segment -> -segment.sockets.size()))
        .toList();
  }

  /** A subnet with room for just two, as on a cable straight between two hosts. */
  boolean isPointToPoint() {
    return sockets.size() == 2
        && !sockets.getFirst().device().equals(sockets.getLast().device())
        && !subnets.isEmpty()
        && subnets.stream().allMatch(subnet -> subnet.matches("[\\d.]+/3[01]"));
  }

  private static List<Socket> sockets(Host host, Portrait portrait, Groups<Object> groups) {
    Map<String, Set<String>> subnets = new HashMap<>();
    Set<String> routed = new HashSet<>();
    for (HostInterface nic : host.interfaces()) {
      List<String> carriers = host.carriersOf(nic).stream().filter(portrait::isLinked).toList();
      for (String carrier : carriers) {
        if (host.kindOf(carrier) == host.kindOf(carriers.getFirst())) {
          groups.join(new End(host.name(), carriers.getFirst()), new End(host.name(), carrier));
        }
        subnets.computeIfAbsent(carrier, _ -> new HashSet<>()).addAll(subnetsOf(nic.addresses()));
      }
      if (portrait.survey().defaultRoutes().contains(nic.name())) routed.addAll(carriers);
    }
    return host.sockets().stream()
        .filter(portrait::isLinked)
        .map(port ->
            new Socket(
                new End(host.name(), port),
                host.kindOf(port),
                subnets.getOrDefault(port, Set.of()),
                routed.contains(port),
                portrait.adapterPort(port).orElse(null)))
        .toList();
  }

  /** An address that is a subnet by itself, as in some clouds, says nothing of its neighbours. */
  static List<String> subnetsOf(List<String> addresses) {
    return addresses.stream()
        .filter(address -> !address.endsWith(address.contains(":") ? "/128" : "/32"))
        .flatMap(address -> Addresses.subnetOf(address).stream())
        .toList();
  }

  /** With nothing better to go by, ports of one name are taken to be on one network. */
  private static List<String> clues(Socket socket, Set<String> ambiguousFabrics) {
    List<String> clues = new ArrayList<>(socket.subnets);
    Port port = socket.port;
    if (port != null
        && socket.kind == LinkKind.INFINIBAND
        && !ambiguousFabrics.contains(port.fabric())) {
      clues.add(port.fabric());
    }
    return clues.isEmpty() ? List.of("named " + socket.end.port()) : clues;
  }

  /**
   * Two rails often have the same prefix and the same manager's LID, but then other LIDs repeat.
   */
  private static Set<String> fabricsWithRepeatedLids(List<Socket> sockets) {
    Set<List<String>> seen = new HashSet<>();
    return sockets.stream()
        .map(Socket::port)
        .filter(Objects::nonNull)
        .filter(port -> port.active() && !seen.add(List.of(port.fabric(), port.lid())))
        .map(Port::fabric)
        .collect(Collectors.toSet());
  }

  private static Segment of(List<Socket> sockets) {
    return new Segment(
        sockets.getFirst().kind,
        sockets.stream().map(Socket::end).toList(),
        sockets.stream().flatMap(socket -> socket.subnets.stream()).collect(Collectors.toSet()),
        sockets.stream().anyMatch(Socket::routed));
  }
}
