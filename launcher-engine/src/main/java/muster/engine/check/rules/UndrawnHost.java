package muster.engine.check.rules;

import java.util.List;
import java.util.Optional;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.cluster.Host;
import muster.engine.plan.PlacedHost;
import muster.engine.text.Nearest;
import muster.engine.text.Ranges;

public final class UndrawnHost extends Rule {
  public UndrawnHost() {
    super(
        "undrawn-host",
        "The job uses a host that is not in the drawing, so its networks are not checked. A name one letter from a drawn host's gets a warning.");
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
    String message =
        "the drawing lacks " + Ranges.foldHosts(undrawn) + ", whose networks are not checked";
    String first = undrawn.getFirst();
    Optional<String> meant =
        scene.site().cluster().hosts().stream()
            .map(Host::name)
            .filter(name -> Nearest.isSlip(first, name) && !scene.names().contains(name))
            .findFirst();
    out.add(
        meant
            .map(name ->
                warning(message)
                    .advising("write " + name + " for " + first + ", or draw that host"))
            .orElseGet(() -> note(message))
            .on(undrawn));
  }
}
