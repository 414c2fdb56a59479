package muster.engine.traffic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.watch.Traffic;

/**
 * The drawn cables that a run's messages crossed.
 *
 * @param bytes sent and received, by the cables under one interface: a bond's share one figure
 * @param uplinks between the switches of the networks that were used; which of them a switch chose
 *     cannot be seen from a host
 */
public record CableLoads(Map<List<Cable>, Long> bytes, Set<Cable> uplinks) {
  public static final CableLoads NONE = new CableLoads(Map.of(), Set.of());

  private record Port(String host, String name) {}

  private record Leg(Port from, String toHost) {}

  public static CableLoads of(Cluster cluster, Plan plan, List<Traffic> traffic) {
    List<PlacedHost> hostOf = plan.hostOfEachRank();
    Map<Leg, Long> legs = new HashMap<>();
    for (Traffic pair : traffic) {
      var from = new Port(hostOf.get(pair.from()).name(), pair.networkInterface());
      String to = hostOf.get(pair.to()).name();
      if (!to.equals(from.host())) legs.merge(new Leg(from, to), pair.bytes(), Long::sum);
    }
    var wires = new Wires(cluster);
    legs.keySet().forEach(leg -> wires.noteSender(leg.from()));
    Map<List<Cable>, Long> bytes = new HashMap<>();
    legs.forEach((leg, sent) ->
        wires.crossedBy(leg).forEach(cables -> bytes.merge(cables, sent, Long::sum)));
    return new CableLoads(bytes, wires.uplinks());
  }

  private static final class Wires {
    private final Map<String, Host> hosts;
    private final Networks networks;

    /** For a host and the name of a network, the cables by which the host is on it. */
    private final Map<Port, List<Cable>> entrances = new HashMap<>();

    private final Map<String, Network> used = new HashMap<>();

    Wires(Cluster cluster) {
      hosts = cluster.hostsByName();
      networks = Networks.of(cluster);
    }

    void noteSender(Port port) {
      networkOf(port)
          .ifPresent(network -> {
            used.put(network.name(), network);
            entrances.put(new Port(port.host(), network.name()), cablesUnder(port));
          });
    }

    /** A cable that joins the two hosts directly is named once. */
    Stream<List<Cable>> crossedBy(Leg leg) {
      return networkOf(leg.from()).stream()
          .flatMap(network -> Stream.of(cablesUnder(leg.from()), entrance(leg.toHost(), network)))
          .filter(cables -> !cables.isEmpty())
          .distinct();
    }

    Set<Cable> uplinks() {
      Set<Cable> uplinks = new HashSet<>();
      for (Network network : used.values()) {
        network.cables().stream().filter(Cable::joinsSwitches).forEach(uplinks::add);
      }
      return uplinks;
    }

    /** A host that has only received is taken to do so by all its cables to that network. */
    private List<Cable> entrance(String host, Network network) {
      return entrances.computeIfAbsent(
          new Port(host, network.name()),
          _ ->
              hosts.getOrDefault(host, Host.named(host)).sockets().stream()
                  .map(socket -> new End(host, socket))
                  .filter(end ->
                      networks.at(end).filter(n -> n.name().equals(network.name())).isPresent())
                  .flatMap(end -> networks.cablesAt(end).stream())
                  .toList());
    }

    private Optional<Network> networkOf(Port port) {
      return cablesUnder(port).stream().findFirst().flatMap(cable -> networks.at(cable.from()));
    }

    private List<Cable> cablesUnder(Port port) {
      Host host = hosts.get(port.host());
      if (host == null) return List.of();
      String name = host.adapterWithPort(port.name()).map(Adapter::over).orElse(port.name());
      return host.findInterface(name).map(host::carriersOf).orElse(List.of(name)).stream()
          .flatMap(socket -> networks.cablesAt(new End(host.name(), socket)).stream())
          .toList();
    }
  }
}
