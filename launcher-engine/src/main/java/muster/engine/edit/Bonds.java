package muster.engine.edit;

import static muster.engine.edit.Edits.refusal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import muster.engine.cluster.BondMode;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import org.jspecify.annotations.Nullable;

/** Ties a host's Ethernet ports into a bond, and unties them. Addresses move, and cables stay. */
public final class Bonds {
  private Bonds() {}

  /** Makes one bond on each host. Where a port is bonded already, the others join its bond. */
  public static Project bond(Project project, Collection<End> ports) {
    Map<String, List<String>> byHost = Edits.byHost(ports);
    if (byHost.isEmpty()) {
      throw refusal("there are no two free Ethernet ports to bond", "add a port first");
    }
    return Edits.onHosts(
        project,
        byHost.keySet(),
        host -> bonded(host, byHost.getOrDefault(host.name(), List.of())));
  }

  /** The ports that are selected, and the unbonded ones of each selected host that has several. */
  public static List<End> candidates(Cluster cluster, Collection<Subject> selected) {
    Set<End> ports = new LinkedHashSet<>(Subject.ports(selected));
    Set<String> hosts = new HashSet<>(Subject.names(selected, Subject.Kind.HOST));
    for (Host host : cluster.hosts()) {
      List<String> free = hosts.contains(host.name()) ? bondable(host) : List.of();
      if (free.size() > 1) free.forEach(port -> ports.add(new End(host.name(), port)));
    }
    return List.copyOf(ports);
  }

  /** Dissolves the selected hosts' bonds, and those of the selected ports. */
  public static Project unbond(Project project, Collection<Subject> selected) {
    Map<String, List<String>> ports = Edits.byHost(Subject.ports(selected));
    Set<String> hosts = new HashSet<>(Subject.names(selected, Subject.Kind.HOST));
    hosts.addAll(ports.keySet());
    Project edited = Edits.onHosts(project, hosts, host -> unbonded(host, ports.get(host.name())));
    if (edited.equals(project)) throw refusal("nothing selected is bonded", "select a bond's port");
    return edited;
  }

  static List<String> bondable(Host host) {
    return host.interfaces().stream()
        .filter(nic -> nic.takesCable() && ownerOf(host, nic.name()).isEmpty())
        .map(HostInterface::name)
        .toList();
  }

  /** The bond or bridge that an interface is a member of. */
  static Optional<HostInterface> ownerOf(Host host, String member) {
    return host.interfaces().stream().filter(nic -> nic.members().contains(member)).findFirst();
  }

  static Host bonded(Host host, List<String> ports) {
    if (ports.size() < 2) {
      throw refusal(
          "a bond needs two ports of one host, and only one of " + host.name() + " is selected",
          "Shift-click another");
    }
    List<HostInterface> joining = new ArrayList<>();
    Set<HostInterface> owners = new LinkedHashSet<>();
    for (String port : ports) {
      HostInterface nic = ethernetOn(host, port);
      ownerOf(host, nic.name()).ifPresentOrElse(owners::add, () -> joining.add(nic));
    }
    if (joining.isEmpty() || owners.size() > 1 || owners.stream().anyMatch(HostInterface::bridge)) {
      String names = String.join(" and ", owners.stream().map(HostInterface::name).toList());
      throw refusal(
          "these ports of " + host.name() + " already belong to " + names, "take them out first");
    }
    HostInterface start =
        owners.isEmpty()
            ? Parts.named(host, "bond0")
                .withMode(BondMode.LACP.word())
                .withMtu(joining.getFirst().mtu())
            : owners.iterator().next();
    List<String> members = joining.stream().map(HostInterface::name).toList();
    HostInterface bond =
        start
            .withMembers(Edits.plus(start.members(), members))
            .withAddresses(
                Edits.plus(
                    start.addresses(),
                    joining.stream().flatMap(nic -> nic.addresses().stream()).toList()));
    return Edits.onInterfaces(
        owners.isEmpty() ? Parts.with(host, bond) : host,
        nic -> {
          if (nic.name().equals(bond.name())) return bond;
          if (members.contains(nic.name())) return nic.withAddresses(List.of());
          return nic.parent() != null && members.contains(nic.parent())
              ? nic.withParent(bond.name())
              : nic;
        });
  }

  /** The interface of an Ethernet socket, which on a RoCE card has a name of its own. */
  private static HostInterface ethernetOn(Host host, String port) {
    LinkKind kind = host.kindOf(port);
    String what = kind == LinkKind.ETHERNET ? "without an interface" : kind.label();
    return host.interfaces().stream()
        .filter(nic -> nic.takesCable() ? nic.name().equals(port) : port.equals(nic.port()))
        .filter(_ -> kind == LinkKind.ETHERNET)
        .findFirst()
        .orElseThrow(
            () -> refusal(host.name() + "/" + port + " is " + what, "bond Ethernet ports only"));
  }

  private static Host unbonded(Host host, @Nullable List<String> ports) {
    Host result = host;
    for (HostInterface nic : host.interfaces()) {
      if (nic.isBond()
          && (ports == null || host.carriersOf(nic).stream().anyMatch(ports::contains))) {
        result = dissolved(result, result.findInterface(nic.name()).orElseThrow());
      }
    }
    return result;
  }

  /** The first member takes the bond's addresses, and all that rode on it. */
  private static Host dissolved(Host host, HostInterface bond) {
    String heir = bond.members().getFirst();
    UnaryOperator<String> inherit = name -> name.equals(bond.name()) ? heir : name;
    List<HostInterface> interfaces = new ArrayList<>();
    for (HostInterface nic : host.interfaces()) {
      if (nic.equals(bond)) continue;
      HostInterface kept = nic.withMembers(Edits.mapped(nic.members(), inherit));
      if (bond.name().equals(nic.parent())) kept = kept.withParent(heir);
      if (nic.name().equals(heir)) {
        kept = kept.withAddresses(Edits.plus(bond.addresses(), nic.addresses()));
        if (bond.mtu() != null) kept = kept.withMtu(bond.mtu());
      }
      interfaces.add(kept);
    }
    return host.withInterfaces(interfaces)
        .withAdapters(
            Edits.mapped(
                host.adapters(),
                card -> bond.name().equals(card.over()) ? card.withOver(heir) : card));
  }
}
