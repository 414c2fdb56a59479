package muster.engine.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Networks;
import muster.transport.Cidr;
import muster.transport.TransportKind;
import muster.transport.path.HostFacts;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;
import org.jspecify.annotations.Nullable;

/** Chooses a path for each pair of kinds of host, so a thousand like hosts cost one choice. */
final class RouteFinder {
  /** All that the choice can see of an interface, short of an address that is its host's alone. */
  private record Likeness(
      String name, @Nullable Cidr subnet, @Nullable String segment, boolean usable) {}

  private static final class Group {
    final List<HostFacts> facts = new ArrayList<>();
    final List<String> withSeveralRanks = new ArrayList<>();
    final Set<String> usedInterfaces = new LinkedHashSet<>();
    private List<String> names = List.of();

    List<String> names() {
      if (names.isEmpty()) names = facts.stream().map(HostFacts::name).toList();
      return names;
    }
  }

  private final PathChooser chooser;
  private final List<Routes.Link> links = new ArrayList<>();
  private final List<Routes.Gap> gaps = new ArrayList<>();

  private RouteFinder(PathChooser chooser) {
    this.chooser = chooser;
  }

  static Routes find(Cluster cluster, List<PlacedHost> hosts, PathChooser chooser) {
    Networks networks = Networks.of(cluster);
    RouteFinder finder = new RouteFinder(chooser);
    List<Group> groups = finder.group(hosts, new DrawnFacts(cluster, networks));
    for (int first = 0; first < groups.size(); first++) {
      for (Group second : groups.subList(first, groups.size())) {
        finder.between(groups.get(first), second);
      }
    }
    groups.forEach(finder::within);
    UsedCables cables = new UsedCables(cluster, networks);
    groups.forEach(group -> group.names().forEach(host -> cables.add(host, group.usedInterfaces)));
    return new Routes(finder.links, finder.gaps, cables.withTrunks());
  }

  private List<Group> group(List<PlacedHost> hosts, DrawnFacts drawn) {
    List<HostFacts> facts = hosts.stream().map(host -> drawn.of(host.name())).toList();
    Map<Integer, Integer> holders = new HashMap<>();
    facts.forEach(
        host ->
            host.nics().forEach(nic -> holders.merge(nic.address().address(), 1, Integer::sum)));
    Map<List<Likeness>, Group> groups = new LinkedHashMap<>();
    for (int at = 0; at < hosts.size(); at++) {
      HostFacts host = facts.get(at);
      Group group = groups.computeIfAbsent(likeness(host, holders), _ -> new Group());
      group.facts.add(host);
      if (hosts.get(at).ranks().size() > 1) group.withSeveralRanks.add(host.name());
    }
    return List.copyOf(groups.values());
  }

  private List<Likeness> likeness(HostFacts host, Map<Integer, Integer> holders) {
    List<Nic> usable = chooser.usable(host, false);
    List<Likeness> likeness = new ArrayList<>();
    for (Nic nic : host.nics()) {
      Cidr address = nic.address();
      Cidr seen = holders.getOrDefault(address.address(), 0) > 1 ? address : address.subnet();
      boolean uncabled = DrawnFacts.isUncabled(nic);
      likeness.add(
          new Likeness(
              nic.name(),
              uncabled ? null : seen,
              uncabled ? null : nic.segment(),
              usable.contains(nic)));
    }
    return likeness;
  }

  private void between(Group from, Group to) {
    int other = from.equals(to) ? 1 : 0;
    if (other == to.facts.size()) return;
    Route route = chooser.choose(from.facts.getFirst(), to.facts.get(other), false);
    TransportKind transport = route.transport();
    if (transport == null) {
      gaps.add(new Routes.Gap(from.names(), to.names(), route.ruledOut()));
      return;
    }
    String near = route.candidates().isEmpty() ? "" : route.candidates().getFirst().from().name();
    String far = route.candidates().isEmpty() ? "" : route.candidates().getFirst().to().name();
    from.usedInterfaces.add(near);
    to.usedInterfaces.add(far);
    links.add(new Routes.Link(from.names(), to.names(), transport.toString(), near, far));
  }

  private void within(Group group) {
    if (group.withSeveralRanks.isEmpty()) return;
    Route route = chooser.choose(group.facts.getFirst(), group.facts.getFirst(), true);
    if (route.transport() == null) {
      gaps.add(new Routes.Gap(List.copyOf(group.withSeveralRanks), List.of(), route.ruledOut()));
    }
  }
}
