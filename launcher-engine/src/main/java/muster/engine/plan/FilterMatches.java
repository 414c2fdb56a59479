package muster.engine.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.catalog.ComponentList;
import muster.engine.catalog.Target;
import muster.engine.cluster.Cluster;
import muster.transport.param.DeviceList;
import muster.transport.path.Nic;

/** What a list of interfaces or ports picks out on each drawn host. */
public final class FilterMatches {
  /** Hosts on which it matches the same names. */
  public record Group(List<String> hosts, List<String> matched) {}

  private FilterMatches() {}

  /** Hosts whose networks are not drawn are left out. */
  public static List<Group> of(Cluster cluster, Target target, String parameter, String value) {
    NicFilter filter = new NicFilter(target, !parameter.endsWith("exclude"), value);
    boolean ofPorts = parameter.startsWith("btl_openib_");
    Map<List<String>, List<String>> hosts = new LinkedHashMap<>();
    for (SiteHost host : new Site(cluster).allHosts()) {
      if (!host.networksKnown() && host.ports().isEmpty()) continue;
      Stream<String> names =
          ofPorts
              ? ports(host, value).stream().map(FabricPort::name)
              : filter.matched(host).stream().map(Nic::name);
      hosts.computeIfAbsent(names.distinct().toList(), _ -> new ArrayList<>()).add(host.name());
    }
    return hosts.entrySet().stream()
        .map(each -> new Group(List.copyOf(each.getValue()), each.getKey()))
        .toList();
  }

  /** The verbs ports that a list such as {@code mlx4_0:1,qib0} names. */
  public static List<FabricPort> ports(SiteHost host, String list) {
    DeviceList devices = new DeviceList(ComponentList.parse(list).map(String::strip).names());
    return host.ports().stream()
        .filter(port -> port.isVerbs() && devices.matches(port.adapter().name(), port.number()))
        .toList();
  }

  /** The drawing's IPv4 subnets, then the names of the interfaces that have an address. */
  public static List<String> choices(Cluster cluster) {
    List<Nic> nics =
        new Site(cluster).allHosts().stream().flatMap(host -> host.nics().stream()).toList();
    return Stream.concat(
            nics.stream().map(nic -> nic.address().subnet().toString()),
            nics.stream().map(Nic::name))
        .distinct()
        .toList();
  }
}
