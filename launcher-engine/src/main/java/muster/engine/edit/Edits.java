package muster.engine.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.project.Project;

/** What the editing operations share. Each is a pure function, which refuses with a finding. */
final class Edits {
  private Edits() {}

  static FindingException refusal(String message, String fix) {
    return FindingException.error("cannot-edit", message, fix);
  }

  /** Changes the named hosts, and drops the cables of any socket that they no longer have. */
  static Project onHosts(Project project, Collection<String> names, UnaryOperator<Host> change) {
    Cluster cluster = project.cluster();
    Set<String> chosen = new HashSet<>(names);
    Set<End> lost = new HashSet<>();
    List<Host> hosts = new ArrayList<>();
    for (Host host : cluster.hosts()) {
      boolean isChosen = chosen.contains(host.name());
      Host changed = isChosen ? change.apply(host) : host;
      hosts.add(changed);
      if (!isChosen) continue;
      List<String> kept = changed.sockets();
      for (String socket : host.sockets()) {
        if (!kept.contains(socket)) lost.add(new End(host.name(), socket));
      }
    }
    return project.withCluster(
        new Cluster(cluster.switches(), hosts, withoutCablesAt(cluster.cables(), lost::contains)));
  }

  static List<Cable> withoutCablesAt(List<Cable> cables, Predicate<End> gone) {
    return cables.stream()
        .filter(each -> !gone.test(each.from()) && !gone.test(each.to()))
        .toList();
  }

  static Project withCables(Project project, List<Cable> cables) {
    Cluster cluster = project.cluster();
    return project.withCluster(new Cluster(cluster.switches(), cluster.hosts(), cables));
  }

  static Host onInterfaces(Host host, UnaryOperator<HostInterface> change) {
    return host.withInterfaces(mapped(host.interfaces(), change));
  }

  /** The names of the ports, by the names of their hosts. */
  static Map<String, List<String>> byHost(Collection<End> ports) {
    Map<String, List<String>> byHost = new LinkedHashMap<>();
    for (End end : ports) {
      byHost
          .computeIfAbsent(end.device(), _ -> new ArrayList<>())
          .add(Objects.requireNonNull(end.port()));
    }
    return byHost;
  }

  static <T> List<T> mapped(List<T> items, UnaryOperator<T> change) {
    return items.stream().map(change).toList();
  }

  static <T> List<T> plus(List<T> items, List<T> more) {
    return Stream.concat(items.stream(), more.stream()).toList();
  }
}
