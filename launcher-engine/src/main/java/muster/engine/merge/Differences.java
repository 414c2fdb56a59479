package muster.engine.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Switch;
import muster.engine.merge.Difference.Kind;
import muster.engine.text.Ranges;

/** How a drawing differs from what was found. Accepting any part of it leaves a sound drawing. */
public final class Differences {
  private final Cluster drawn;
  private final List<Difference> all = new ArrayList<>();
  private final CableChanges cables;

  private Differences(Cluster drawn, Cluster target) {
    this.drawn = drawn;
    cables = new CableChanges(drawn, target);
    compareSwitches(target);
    Map<String, Host> drawnHosts = drawn.hostsByName();
    for (Host host : target.hosts()) {
      Host before = drawnHosts.get(host.name());
      all.addAll(before == null ? List.of(added(host)) : HostChanges.between(before, host, cables));
    }
    all.addAll(cables.betweenSwitches());
  }

  public static Differences between(Cluster drawn, Found found) {
    return new Differences(drawn, found.over(drawn));
  }

  public List<Difference> all() {
    return List.copyOf(all);
  }

  /** The drawing with these accepted. A cable brings the new switch that it leads to. */
  public Cluster apply(Collection<Difference> accepted) {
    Set<Difference> chosen = new HashSet<>(accepted);
    Set<String> unwanted = new HashSet<>();
    Draft draft = new Draft(drawn);
    for (Difference difference : all) {
      if (!chosen.contains(difference)) continue;
      difference.applyTo(draft);
      if (difference.kind() == Kind.REMOVE && !cables.remains(difference.subject())) {
        unwanted.add(difference.subject());
      }
    }
    draft.removeIfUncabled(unwanted);
    return draft.toCluster();
  }

  /** A line for each change, with the hosts that share it folded: {@code node[1-4]: add host}. */
  public List<String> folded() {
    Map<String, List<String>> subjects = new LinkedHashMap<>();
    all.forEach(
        each -> subjects.computeIfAbsent(each.text(), _ -> new ArrayList<>()).add(each.subject()));
    return subjects.entrySet().stream()
        .map(change -> Ranges.foldHosts(change.getValue()) + ": " + change.getKey())
        .toList();
  }

  private void compareSwitches(Cluster target) {
    Set<String> before = new HashSet<>();
    for (Switch each : drawn.switches()) {
      before.add(each.name());
      if (cables.remains(each.name())) continue;
      all.add(
          new Difference(
              Kind.REMOVE, each.name(), "remove switch, once nothing is cabled to it", _ -> {}));
    }
    for (Switch each : target.switches()) {
      if (before.contains(each.name())) continue;
      String text = "add " + each.kind().label() + " switch";
      all.add(new Difference(Kind.ADD, each.name(), text, draft -> draft.put(each)));
    }
  }

  private Difference added(Host host) {
    return new Difference(
        Kind.ADD,
        host.name(),
        "add host" + cables.phrase(host, host.sockets()),
        draft -> {
          draft.put(host);
          host.sockets().forEach(socket -> cables.recable(draft, new End(host.name(), socket)));
        });
  }
}
