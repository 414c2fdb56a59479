package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Settings;
import muster.engine.plan.Layer;
import muster.engine.text.Ranges;

public final class UcxWithoutDevice extends Rule {
  public UcxWithoutDevice() {
    super(
        "ucx-without-device",
        "Open MPI refuses pml ucx on a host with no RDMA device, unless pml_ucx_tls and pml_ucx_devices are both any.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings settings = scene.settings();
    boolean lifted =
        settings.text("pml_ucx_tls").equals("any")
            && settings.text("pml_ucx_devices").equals("any");
    if (scene.layer() != Layer.UCX || !scene.target().isSince(4, 0) || lifted) return;
    List<String> bare = scene.where(host -> host.cabledVerbsPorts().isEmpty());
    if (bare.isEmpty()) return;
    out.add(
        error(
                "pml ucx cannot be selected on "
                    + Ranges.foldHosts(bare)
                    + ", where no InfiniBand or RoCE port has a cable")
            .on(bare)
            .about("pml")
            .with(Remedy.set("pml_ucx_tls", "any").and(Remedy.set("pml_ucx_devices", "any"))));
  }
}
