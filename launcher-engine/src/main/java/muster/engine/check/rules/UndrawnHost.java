package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.plan.PlacedHost;
import muster.engine.text.Ranges;

public final class UndrawnHost extends Rule {
  public UndrawnHost() {
    super(
        "undrawn-host",
        "The job uses a host that is not in the drawing, so its networks are not checked.");
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    List<String> undrawn =
        scene.plan().hosts().stream()
            .filter(host -> !host.local() && !scene.site().isDrawn(host.name()))
            .map(PlacedHost::name)
            .toList();
    if (scene.site().cluster().hosts().isEmpty() || undrawn.isEmpty()) return;
    out.add(
        note("the drawing lacks " + Ranges.foldHosts(undrawn) + ", whose networks are not checked")
            .on(undrawn));
  }
}
