package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;

public final class HostsWithHostfile extends Rule {
  public HostsWithHostfile() {
    super(
        "hosts-with-hostfile",
        "Given a list of hosts, Open MPI does not read the hostfile, although its manual says that the list picks from the file.");
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    if (!scene.target().isSince(4, 0)
        || scene.job().hosts().isEmpty()
        || scene.job().hostfile() == null) return;
    List<String> placed =
        scene.plan().hosts().stream().map(host -> host.name() + ":" + host.slots()).toList();
    out.add(
        warning(
                "with -H, "
                    + scene.target().label()
                    + " does not read the hostfile, so its slots are lost")
            .with(
                Remedy.ofJob(
                    "give the slots in -H and drop --hostfile",
                    job -> job.toBuilder().hosts(placed).hostfile(null).build())));
  }
}
