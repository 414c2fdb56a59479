package muster.engine.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.job.Job;
import muster.engine.job.Settings;
import muster.transport.Cidr;
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

/** Chooses a path for each pair of kinds of host, so a thousand like hosts cost one choice. */
final class RouteFinder {
  /** All that the choice can see of an interface, short of an address that is its host's alone. */
  private record NicLikeness(
      String name, @Nullable Cidr subnet, @Nullable String segment, int megabits, boolean usable) {}

  private record Likeness(List<NicLikeness> nics, List<FabricPort> ports) {}

  private static final class Group {
    final List<SiteHost> hosts = new ArrayList<>();
    final List<String> names = new ArrayList<>();
    final List<String> withSeveralRanks = new ArrayList<>();
    final Set<String> usedInterfaces = new LinkedHashSet<>();
  }

  private final Site site;
  private final Paths paths;
  private final NicFilter filter;
  private final List<Group> groups;
  private final List<Routes.Link> links = new ArrayList<>();
  private final List<Routes.Gap> gaps = new ArrayList<>();

  /** Throws ParameterException if the job's values leave the choice undefined. */
  RouteFinder(Site site, Job job, List<PlacedHost> placed) {
    this.site = site;
    Settings settings = new Settings(job);
    List<SiteHost> hosts = site.hostsOf(placed);
    paths = Paths.of(job, settings, hosts);
    filter = NicFilter.ofTcp(settings);
    groups = group(placed, hosts);
    for (int first = 0; first < groups.size(); first++) {
      for (Group second : groups.subList(first, groups.size())) between(groups.get(first), second);
    }
    groups.forEach(this::within);
  }

  boolean connectsAll() {
    return gaps.isEmpty();
  }

  Routes routes() {
    UsedCables cables = new UsedCables(site);
    groups.forEach(group -> group.hosts.forEach(host -> cables.add(host, group.usedInterfaces)));
    return new Routes(
        groups.stream().map(RouteFinder::names).toList(), links, gaps, cables.withTrunks());
  }

  private List<Group> group(List<PlacedHost> placed, List<SiteHost> hosts) {
    Map<Integer, Integer> holders = new HashMap<>();
    hosts.forEach(host ->
        host.nics().forEach(nic -> holders.merge(nic.address().address(), 1, Integer::sum)));
    Map<Likeness, Group> byLikeness = new LinkedHashMap<>();
    for (int at = 0; at < hosts.size(); at++) {
      SiteHost host = hosts.get(at);
      Group group = byLikeness.computeIfAbsent(likeness(host, holders), _ -> new Group());
      group.hosts.add(host);
      group.names.add(host.name());
      if (placed.get(at).ranks().size() > 1) group.withSeveralRanks.add(host.name());
    }
    return List.copyOf(byLikeness.values());
  }

  private Likeness likeness(SiteHost host, Map<Integer, Integer> holders) {
    List<Nic> usable = filter.passing(host);
    List<NicLikeness> nics = new ArrayList<>();
    for (Nic nic : host.nics()) {
      Cidr address = nic.address();
      Cidr seen = holders.getOrDefault(address.address(), 0) > 1 ? address : address.subnet();
      boolean uncabled = nic.segment() != null && SiteHost.leadsNowhere(nic);
      nics.add(
          new NicLikeness(
              nic.name(),
              uncabled ? null : seen,
              uncabled ? null : nic.segment(),
              nic.megabits(),
              usable.contains(nic)));
    }
    return new Likeness(nics, host.ports());
  }

  private void between(Group from, Group to) {
    int other = from.equals(to) ? 1 : 0;
    if (other == to.hosts.size()) return;
    Paths.Choice choice = paths.choose(from.hosts.getFirst(), to.hosts.get(other), false);
    from.usedInterfaces.add(choice.from());
    to.usedInterfaces.add(choice.to());
    add(choice, names(from), names(to));
  }

  private void within(Group group) {
    if (group.withSeveralRanks.isEmpty()) return;
    SiteHost host = site.host(group.withSeveralRanks.getFirst());
    add(paths.choose(host, host, true), List.copyOf(group.withSeveralRanks), List.of());
  }

  private void add(Paths.Choice choice, List<String> from, List<String> to) {
    String transport = choice.transport();
    List<String> reasons = List.copyOf(choice.reasons());
    if (transport == null) gaps.add(new Routes.Gap(from, to, reasons));
    else links.add(new Routes.Link(from, to, transport, choice.from(), choice.to(), reasons));
  }

  private static List<String> names(Group group) {
    return Collections.unmodifiableList(group.names);
  }
}
