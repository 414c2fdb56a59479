package muster.engine.check.rules;

import java.util.List;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.plan.Layer;

public final class LayerIgnoresBtl extends Rule {
  public LayerIgnoresBtl() {
    super(
        "layer-ignores-btl",
        "Only Open MPI's ob1 layer obeys btl and its filters. On hardware that suits them, ucx and cm outrank it, so a choice of transports needs pml ob1.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings settings = scene.settings();
    ComponentList btl = settings.components("btl");
    boolean chooses = btl.asksFor("tcp") || btl.asksFor("openib") || btl.asksFor("mx");
    Settings.Setting choice =
        chooses
            ? settings.find("btl").orElse(null)
            : settings
                .tcpFilter()
                .filter(_ -> btl.allows("tcp") && scene.choosesNetwork())
                .orElse(null);
    if (choice == null || !scene.target().isOpenMpi() || scene.hosts().size() < 2) return;
    Layer layer =
        scene.layer() == Layer.OB1
            ? Layer.preferred(settings, scene.hosts()).orElse(Layer.OB1)
            : scene.layer();
    if (layer == Layer.OB1) return;
    boolean forced = !settings.components("pml").allows("ob1");
    String message = message(choice, layer, forced);
    Remedy remedy = Remedy.set("pml", "ob1");
    if (!chooses) {
      remedy = remedy.and(Remedy.set("btl", "self," + scene.target().sharedMemory() + ",tcp"));
    }
    // Whichever layer wins, the same fabric carries the traffic.
    boolean sameFabric = !forced && !btl.allows("tcp");
    out.add(
        finding(sameFabric ? Severity.NOTE : Severity.WARNING, message)
            .on(scene.names())
            .about(choice.name())
            .with(scene.repairs().completed(remedy)));
  }

  private static String message(Settings.Setting choice, Layer layer, boolean forced) {
    return choice
        + (forced ? " will have no effect: pml " : " may have no effect: on these adapters pml ")
        + layer.pml()
        + (layer == Layer.UCX ? "" : " with mtl " + layer.component())
        + (forced ? " carries the traffic" : " outranks ob1, if Open MPI was built with it")
        + ", and takes no notice of btl";
  }
}
