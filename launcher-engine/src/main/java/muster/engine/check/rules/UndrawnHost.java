package muster.engine.check.rules;

import java.util.List;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.cluster.Cluster;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;

public final class UndrawnHost implements Rule {
  @Override
  public String id() {
    return "undrawn-host";
  }

  @Override
  public String explanation() {
    return "The job uses a host that is not in the drawing, so its networks are not checked.";
  }

  @Override
  public List<Finding> check(Plan plan, Cluster cluster) {
    Set<String> drawn = cluster.hostsByName().keySet();
    List<String> undrawn =
        plan.hosts().stream()
            .filter(host -> !host.local() && !drawn.contains(host.name()))
            .map(PlacedHost::name)
            .toList();
    if (drawn.isEmpty() || undrawn.isEmpty()) return List.of();
    String message =
        "the drawing lacks " + Ranges.foldHosts(undrawn) + ", whose networks are not checked";
    return List.of(Finding.note(id(), message, null).on(undrawn));
  }
}
