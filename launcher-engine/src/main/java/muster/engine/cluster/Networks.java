package muster.engine.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.engine.cluster.Cable.End;

/** A cluster's networks: its cables' connected components. Hosts do not forward between them. */
public final class Networks {
  private final Map<String, Host> hosts;
  private final Map<String, Switch> switches = new LinkedHashMap<>();
  private final Map<End, List<Cable>> cablesAt = new LinkedHashMap<>();
  private final Map<End, Network> networkAt = new HashMap<>();
  private final List<Network> all = new ArrayList<>();

  private Networks(Cluster cluster) {
    hosts = cluster.hostsByName();
    for (Switch each : cluster.switches()) {
      switches.put(each.name(), each);
      cablesAt.put(new End(each.name(), null), new ArrayList<>());
    }
    for (Cable cable : cluster.cables()) {
      cable.ends().forEach(end -> cablesAt.computeIfAbsent(end, _ -> new ArrayList<>()).add(cable));
    }
    for (End start : cablesAt.keySet()) {
      if (networkAt.containsKey(start)) continue;
      Set<End> ends = reachableFrom(start);
      Network network = describe(ends);
      all.add(network);
      ends.forEach(end -> networkAt.put(end, network));
    }
  }

  public static Networks of(Cluster cluster) {
    return new Networks(cluster);
  }

  /** In the order of their switches in the file. */
  public List<Network> all() {
    return List.copyOf(all);
  }

  /** Empty for an uncabled port. */
  public Optional<Network> at(End end) {
    return Optional.ofNullable(networkAt.get(end));
  }

  /** The network that an interface is on, through its own cable, its members' or its adapter's. */
  public Optional<Network> of(Host host, HostInterface nic) {
    return host.carriersOf(nic).stream()
        .flatMap(port -> at(new End(host.name(), port)).stream())
        .findFirst();
  }

  /** The network of an adapter's port, through its own cable or the interface that it runs on. */
  public Optional<Network> of(Host host, Adapter adapter, int port) {
    String over = adapter.over();
    return over == null
        ? at(new End(host.name(), adapter.portName(port)))
        : host.findInterface(over).flatMap(nic -> of(host, nic));
  }

  public List<Cable> cablesAt(End end) {
    return List.copyOf(cablesAt.getOrDefault(end, List.of()));
  }

  private Set<End> reachableFrom(End start) {
    Set<End> seen = new LinkedHashSet<>(List.of(start));
    Deque<End> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      for (Cable cable : cablesAt(waiting.remove())) {
        cable.ends().stream().filter(seen::add).forEach(waiting::add);
      }
    }
    return seen;
  }

  private Network describe(Set<End> ends) {
    List<String> switchNames = new ArrayList<>();
    Set<String> hostNames = new LinkedHashSet<>();
    Set<Cable> cables = new LinkedHashSet<>();
    Set<String> subnets = new LinkedHashSet<>();
    for (End end : ends) {
      cables.addAll(cablesAt(end));
      (end.isSwitch() ? switchNames : hostNames).add(end.device());
      subnets.addAll(subnetsAt(end));
    }
    String name =
        switchNames.isEmpty()
            ? String.join(" - ", ends.stream().map(End::toString).toList())
            : switchNames.getFirst();
    return new Network(
        name,
        kindAt(ends.iterator().next()),
        switchNames,
        List.copyOf(hostNames),
        List.copyOf(cables),
        List.copyOf(subnets));
  }

  private List<String> subnetsAt(End end) {
    Host host = hosts.get(end.device());
    if (host == null || end.isSwitch()) return List.of();
    return host.interfaces().stream()
        .filter(nic -> host.carriersOf(nic).contains(end.port()))
        .flatMap(nic -> nic.addresses().stream())
        .flatMap(address -> Addresses.subnetOf(address).stream())
        .toList();
  }

  /** What a switch or a host's port speaks. */
  public LinkKind kindAt(End end) {
    String port = end.port();
    Optional<LinkKind> kind =
        port == null
            ? Optional.ofNullable(switches.get(end.device())).map(Switch::kind)
            : Optional.ofNullable(hosts.get(end.device())).map(host -> host.kindOf(port));
    return kind.orElse(LinkKind.ETHERNET);
  }
}
