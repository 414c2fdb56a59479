package muster.engine.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;

/** A drawing that is being changed. What stays keeps its place, so the file's diff is small. */
public final class Draft {
  private final Cluster original;
  private final Map<String, Host> hosts = new LinkedHashMap<>();
  private final Map<String, Switch> switches = new LinkedHashMap<>();
  private final Map<String, Integer> lastNumbers = new HashMap<>();
  private final Cabling cabling;
  private final Aliases aliases;

  Draft(Cluster original) {
    this.original = original;
    original.hosts().forEach(this::put);
    original.switches().forEach(this::put);
    cabling = new Cabling(original.cables());
    aliases = new Aliases(original.hosts());
  }

  /** As it was before any change. */
  public Cluster original() {
    return original;
  }

  public Cabling cabling() {
    return cabling;
  }

  /** The host that goes by this name, its address or its short name; drawn now if there is none. */
  public Host host(String name) {
    String key = HostNames.key(name);
    Host host = hosts.get(key);
    if (host == null) host = aliases.of(name).map(HostNames::key).map(hosts::get).orElse(null);
    if (host != null) return host;
    if (switches.containsKey(key)) {
      throw FindingException.error(
          "name-taken", "the host " + name + " has the name of a switch", "rename the switch");
    }
    if (hosts.size() == Job.MAX_HOSTS) {
      throw FindingException.error(
          "bad-host", "there are more than " + Job.MAX_HOSTS + " hosts", "split the project");
    }
    return put(Host.named(name));
  }

  public Optional<Switch> findSwitch(String name) {
    return Optional.ofNullable(switches.get(HostNames.key(name)));
  }

  public Host put(Host host) {
    hosts.put(HostNames.key(host.name()), host);
    return host;
  }

  public void put(Switch each) {
    switches.put(HostNames.key(each.name()), each);
  }

  /** Draws a new switch, and returns its name, which has a number added if it was taken. */
  public String add(Switch wanted) {
    String name = wanted.name();
    while (isTaken(name)) {
      name = wanted.name() + "-" + lastNumbers.merge(wanted.name(), 2, (last, _) -> last + 1);
    }
    put(wanted.withName(name));
    return name;
  }

  /** Draws a switch that is inferred, and so has no name of its own. */
  public End addSwitch(LinkKind kind) {
    return new End(add(new Switch(kind == LinkKind.ETHERNET ? "lan" : "fabric", kind)), null);
  }

  /** Removes the switches that had cables and have lost them all. */
  public void removeEmptiedSwitches() {
    Set<String> emptied = new HashSet<>();
    original.cables().forEach(cable -> cable.ends().forEach(end -> emptied.add(end.device())));
    removeIfUncabled(emptied);
  }

  void removeIfUncabled(Set<String> switchNames) {
    if (switchNames.isEmpty()) return;
    Set<String> uncabled = new HashSet<>(switchNames);
    soundCables().forEach(cable -> cable.ends().forEach(end -> uncabled.remove(end.device())));
    uncabled.forEach(name -> switches.remove(HostNames.key(name)));
  }

  Cluster toCluster() {
    return new Cluster(List.copyOf(switches.values()), List.copyOf(hosts.values()), soundCables());
  }

  /** A cable goes when the socket at either end has gone, or has changed its kind. */
  private List<Cable> soundCables() {
    return cabling.all().stream()
        .filter(cable ->
            kindAt(cable.from())
                .filter(kind -> kindAt(cable.to()).equals(Optional.of(kind)))
                .isPresent())
        .toList();
  }

  private Optional<LinkKind> kindAt(End end) {
    String port = end.port();
    if (port == null) return findSwitch(end.device()).map(Switch::kind);
    return Optional.ofNullable(hosts.get(HostNames.key(end.device())))
        .filter(host -> host.sockets().contains(port))
        .map(host -> host.kindOf(port));
  }

  private boolean isTaken(String name) {
    return hosts.containsKey(HostNames.key(name)) || switches.containsKey(HostNames.key(name));
  }
}
