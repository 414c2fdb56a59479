package muster.engine.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.layout.Subject;
import muster.engine.project.Arrangement.Position;
import muster.engine.project.Project;

/**
 * Deletes things, with whatever cannot exist without them. Jobs may name undrawn hosts, and stay.
 */
public final class Removal {
  private Removal() {}

  /** Deletes hosts, switches, cables and ports. Of equal cables between switches, one goes. */
  public static Project of(Project project, Collection<Subject> subjects) {
    Map<String, List<String>> ports = Edits.byHost(Subject.ports(subjects));
    Project stripped =
        Edits.onHosts(
            project,
            ports.keySet(),
            host -> without(host, ports.getOrDefault(host.name(), List.of())));
    Set<String> devices = new HashSet<>(Subject.names(subjects, Subject.Kind.HOST));
    devices.addAll(Subject.names(subjects, Subject.Kind.SWITCH));
    Cluster cluster = stripped.cluster();
    Set<Subject> waiting = new HashSet<>(subjects);
    List<Cable> cables = new ArrayList<>();
    for (Cable cable : cluster.cables()) {
      if (!waiting.remove(Subject.of(cable))) cables.add(cable);
    }
    Map<String, Position> positions = new HashMap<>(project.arrangement().positions());
    devices.forEach(positions::remove);
    return stripped
        .withArrangement(project.arrangement().withPositions(positions))
        .withCluster(
            new Cluster(
                cluster.switches().stream().filter(s -> !devices.contains(s.name())).toList(),
                cluster.hosts().stream().filter(host -> !devices.contains(host.name())).toList(),
                Edits.withoutCablesAt(cables, end -> devices.contains(end.device()))));
  }

  /** Deletes an interface or an adapter from each of the hosts. A bond's members stay. */
  public static Project part(Project project, Collection<String> hosts, String name) {
    return Edits.onHosts(project, hosts, host -> without(host, List.of(name)));
  }

  public static Project cablesAt(Project project, Predicate<End> ends) {
    return Edits.withCables(project, Edits.withoutCablesAt(project.cluster().cables(), ends));
  }

  /** An adapter's port stands for the whole adapter. */
  private static Host without(Host host, List<String> parts) {
    Set<String> gone = new HashSet<>(parts);
    for (Adapter adapter : host.adapters()) {
      if (gone.contains(adapter.name()) || adapter.portNames().stream().anyMatch(gone::contains)) {
        gone.add(adapter.name());
        gone.addAll(adapter.portNames());
      }
    }
    boolean grew = true;
    while (grew) {
      grew = false;
      for (HostInterface nic : host.interfaces()) {
        if (isOrphan(nic, gone)) grew |= gone.add(nic.name());
      }
    }
    return host.withInterfaces(
            host.interfaces().stream()
                .filter(nic -> !gone.contains(nic.name()))
                .map(nic ->
                    nic.withMembers(
                        nic.members().stream().filter(each -> !gone.contains(each)).toList()))
                .toList())
        .withAdapters(
            host.adapters().stream()
                .filter(card -> !gone.contains(card.name()) && !gone.contains(card.over()))
                .toList());
  }

  private static boolean isOrphan(HostInterface nic, Set<String> gone) {
    return gone.contains(nic.port())
        || gone.contains(nic.parent())
        || (nic.isBond() && gone.containsAll(nic.members()));
  }
}
