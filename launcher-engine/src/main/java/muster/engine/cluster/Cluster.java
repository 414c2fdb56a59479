package muster.engine.cluster;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The drawing. An edit makes a new one. */
public record Cluster(List<Switch> switches, List<Host> hosts, List<Cable> cables) {
  public static final Cluster EMPTY = new Cluster(List.of(), List.of(), List.of());

  public Cluster {
    switches = List.copyOf(switches);
    hosts = List.copyOf(hosts);
    cables = List.copyOf(cables);
  }

  /** Searches the list; take {@link #hostsByName} for many look-ups. */
  public Optional<Host> host(String name) {
    return hosts.stream().filter(host -> host.name().equals(name)).findFirst();
  }

  public Map<String, Host> hostsByName() {
    Map<String, Host> byName = new LinkedHashMap<>();
    hosts.forEach(host -> byName.put(host.name(), host));
    return byName;
  }
}
