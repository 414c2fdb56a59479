package muster.engine.check.rules;

import java.util.List;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.cluster.LinkKind;
import muster.engine.job.Settings;
import muster.engine.plan.Layer;
import muster.engine.text.Ranges;

public final class InfinibandSkipped extends Rule {
  public InfinibandSkipped() {
    super(
        "infiniband-skipped",
        "From Open MPI 4.0, openib skips InfiniBand ports unless btl_openib_allow_ib is true.");
  }

  private static final String ALLOW = "btl_openib_allow_ib";

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings settings = scene.settings();
    if (!scene.target().isSince(4, 0) || scene.layer() != Layer.OB1 || scene.hosts().size() < 2) {
      return;
    }
    ComponentList btl = settings.components("btl");
    if (scene.target().isSince(5, 0)
        || settings.isTrue(ALLOW)
        || !(btl.asksFor("openib") || (btl.allows("openib") && !btl.allows("tcp")))) return;
    List<String> hosts =
        scene.where(host ->
            host.ports().stream()
                .anyMatch(port -> port.live() && port.adapter().kind() == LinkKind.INFINIBAND));
    Remedy allow = Remedy.set(ALLOW, "true");
    // If that is not all, the rule on unreachable pairs gives every reason.
    if (hosts.size() < 2 || scene.routes().uses("openib") || !scene.repairs().connects(allow)) {
      return;
    }
    out.add(
        finding(
                scene.routes().gaps().isEmpty() ? Severity.WARNING : Severity.ERROR,
                scene.target().label()
                    + " leaves InfiniBand to pml ucx, so openib skips the ports of "
                    + Ranges.foldHosts(hosts))
            .on(hosts)
            .about("btl")
            .with(allow));
  }
}
