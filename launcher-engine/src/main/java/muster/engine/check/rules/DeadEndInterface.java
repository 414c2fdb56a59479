package muster.engine.check.rules;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Settings;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.path.Nic;

public final class DeadEndInterface extends Rule {
  public DeadEndInterface() {
    super(
        "dead-end-interface",
        "Open MPI tries every interface that its filter lets through, and can hang on one that leads to no other host, such as docker0. Muster's runtime leaves these alone.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    if (!scene.target().isOpenMpi() || !scene.routes().uses("tcp")) return;
    Map<String, List<String>> deadEnds =
        scene.group(host ->
            scene.usable(host).stream().filter(SiteHost::leadsNowhere).map(Nic::name).toList());
    if (deadEnds.isEmpty()) return;
    List<String> hosts = Scene.hostsIn(deadEnds);
    String names = deadEnds.keySet().stream().limit(5).collect(Collectors.joining(" and "));
    out.add(
        warning(
                "Open MPI would try "
                    + names
                    + " on "
                    + Ranges.foldHosts(hosts)
                    + ", through which no other host can be reached")
            .on(hosts)
            .with(scene.repairs().bySubnet())
            .orAdvising("add lo and these to " + Settings.TCP_EXCLUDE));
  }
}
