package muster.engine.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import muster.engine.catalog.Target;
import muster.engine.cluster.LinkKind;
import muster.engine.job.Job;
import muster.engine.job.Settings;
import muster.engine.plan.Layer;
import muster.engine.plan.NicFilter;
import muster.engine.plan.Plan;
import muster.engine.plan.Routes;
import muster.engine.plan.Site;
import muster.engine.plan.SiteHost;
import muster.transport.path.Nic;

/** A placed job on its hosts, as the rules read it. */
public final class Scene {
  private final Site site;
  private final Plan plan;
  private final Settings settings;
  private final boolean drawingOnly;
  private final List<SiteHost> hosts;
  private final NicFilter filter;
  private final Layer layer;
  private final Map<String, List<Nic>> usable = new HashMap<>();

  Scene(Site site, Plan plan, Settings settings, boolean drawingOnly) {
    this.site = site;
    this.plan = plan;
    this.settings = settings;
    this.drawingOnly = drawingOnly;
    hosts = site.hostsOf(plan.hosts());
    filter = NicFilter.ofTcp(settings);
    layer = Layer.of(settings, hosts);
  }

  public Site site() {
    return site;
  }

  public Plan plan() {
    return plan;
  }

  public Job job() {
    return plan.job();
  }

  public Routes routes() {
    return plan.routes();
  }

  public Settings settings() {
    return settings;
  }

  public Target target() {
    return settings.target();
  }

  /** Whether the job only stands in for any job that might use the drawing. */
  public boolean drawingOnly() {
    return drawingOnly;
  }

  /** Those that get a rank. */
  public List<SiteHost> hosts() {
    return hosts;
  }

  public List<SiteHost> hostsWithNetworks() {
    return hosts.stream().filter(SiteHost::networksKnown).toList();
  }

  public List<String> names() {
    return hosts.stream().map(SiteHost::name).toList();
  }

  public NicFilter filter() {
    return filter;
  }

  public Layer layer() {
    return layer;
  }

  /** The interfaces that TCP may use towards other hosts. */
  public List<Nic> usable(SiteHost host) {
    return usable.computeIfAbsent(
        host.name(),
        _ -> filter.passing(host).stream().filter(nic -> !nic.address().isLoopback()).toList());
  }

  public boolean allowsTcp() {
    return layer == Layer.OB1 && settings.components("btl").allows("tcp");
  }

  /** Whether some pair takes TCP, or would if the interfaces let it. */
  public boolean needsTcp() {
    return allowsTcp() && (routes().uses("tcp") || !routes().gaps().isEmpty());
  }

  /** The interfaces and ports that each host uses for a transport. */
  public Map<String, Set<String>> endsOf(String transport) {
    Map<String, Set<String>> byFirstHost = new HashMap<>();
    for (Routes.Link link : routes().links()) {
      if (!link.transport().equals(transport)) continue;
      byFirstHost
          .computeIfAbsent(link.from().getFirst(), _ -> new HashSet<>())
          .add(link.fromInterface());
      byFirstHost
          .computeIfAbsent(link.to().getFirst(), _ -> new HashSet<>())
          .add(link.toInterface());
    }
    Map<String, Set<String>> ends = new LinkedHashMap<>();
    for (List<String> group : routes().groups()) {
      Set<String> used = byFirstHost.get(group.getFirst());
      if (used != null) group.forEach(host -> ends.put(host, used));
    }
    return ends;
  }

  /** The hosts for each thing that is said of them, so that one finding covers all alike. */
  public <T> Map<T, List<String>> group(Function<SiteHost, Collection<T>> said) {
    Map<T, List<String>> groups = new LinkedHashMap<>();
    for (SiteHost host : hosts) {
      Collection<T> things = said.apply(host);
      for (T thing : things.size() > 1 ? new LinkedHashSet<>(things) : things) {
        groups.computeIfAbsent(thing, _ -> new ArrayList<>()).add(host.name());
      }
    }
    return groups;
  }

  /** The names of the hosts with drawn networks of which something holds. */
  public List<String> where(Predicate<SiteHost> holds) {
    return hosts.stream()
        .filter(host -> host.networksKnown() && holds.test(host))
        .map(SiteHost::name)
        .toList();
  }

  public Repairs repairs() {
    return new Repairs(this);
  }

  /** Whether TCP's filter picks among real networks, and does not just keep out lo and docker0. */
  public boolean choosesNetwork() {
    return filter.includes()
        || hosts.stream()
            .flatMap(host -> filter.matched(host).stream())
            .anyMatch(nic -> !nic.address().isLoopback() && !SiteHost.leadsNowhere(nic));
  }

  /** The hosts with a cabled verbs port of each kind. */
  public Map<LinkKind, List<String>> linkLayers() {
    return group(
        host -> host.cabledVerbsPorts().stream().map(port -> port.adapter().kind()).toList());
  }

  /** The hosts of all the groups, each once. */
  public static List<String> hostsIn(Map<?, List<String>> groups) {
    return groups.values().stream().flatMap(List::stream).distinct().toList();
  }
}
