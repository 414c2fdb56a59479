package muster.engine.merge;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.text.Words;

/**
 * An interface or an adapter, as far as others depend on it.
 *
 * @param key equal for the same part of two versions of a host
 * @param what {@code bond bond0 of eth0, eth1}; equal where one version can stand for the other
 * @param needs the keys of the parts that it rides on
 */
record Part(String key, String what, List<String> needs, List<String> sockets) {
  static List<Part> of(Host host) {
    return Stream.concat(
            host.adapters().stream().map(Part::of), host.interfaces().stream().map(Part::of))
        .toList();
  }

  static Part of(Adapter adapter) {
    String over = adapter.over();
    String what =
        "%s adapter %s %s"
            .formatted(
                adapter.isRoce() ? "RoCE" : adapter.kind().label(),
                adapter.name(),
                over == null ? "with " + Words.count(adapter.ports(), "port") : "over " + over);
    return new Part(
        adapterKey(adapter.name()),
        what,
        over == null ? List.of() : List.of(HostNames.key(over)),
        over == null ? adapter.portNames() : List.of());
  }

  static Part of(HostInterface nic) {
    String port = nic.port();
    List<String> needs =
        port == null
            ? nic.lower().stream().map(HostNames::key).toList()
            : List.of(adapterKey(port.substring(0, port.lastIndexOf(':'))));
    return new Part(
        HostNames.key(nic.name()),
        what(nic),
        needs,
        nic.takesCable() ? List.of(nic.name()) : List.of());
  }

  private static String what(HostInterface nic) {
    String name = nic.name();
    if (nic.isHostOnly()) return "host-only bridge " + name;
    if (!nic.members().isEmpty()) {
      String members = nic.members().stream().sorted().collect(Collectors.joining(" and "));
      return (nic.bridge() ? "bridge " : "bond ") + name + " of " + members;
    }
    if (nic.takesCable()) return "Ethernet port " + name;
    return "interface " + name + " on " + (nic.port() == null ? nic.parent() : nic.port());
  }

  /** No interface's name holds a slash. */
  private static String adapterKey(String name) {
    return "/" + HostNames.key(name);
  }
}
