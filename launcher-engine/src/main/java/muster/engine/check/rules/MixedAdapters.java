package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.plan.FabricPort;
import muster.engine.text.Ranges;

public final class MixedAdapters extends Rule {
  public MixedAdapters() {
    super(
        "mixed-adapters",
        "Verbs would join adapters of different makes or generations. Open MPI gives them different receive queues and then refuses to connect, and their limits differ for any runtime. The finding lists the groups that are known to work together.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    boolean openMpi = scene.target().isOpenMpi();
    if (!scene.routes().uses("openib")
        || (openMpi && scene.settings().has("btl_openib_receive_queues"))) {
      return;
    }
    Map<String, Set<String>> used = scene.endsOf("openib");
    Map<String, List<String>> groups =
        scene.group(host ->
            host.ports().stream()
                .filter(port -> used.getOrDefault(host.name(), Set.of()).contains(port.name()))
                .map(FabricPort::driver)
                .filter(driver -> !driver.isEmpty())
                .toList());
    if (groups.size() < 2) return;
    List<String> lines = new ArrayList<>();
    lines.add(
        "verbs would join "
            + String.join(" and ", groups.keySet())
            + " adapters, which are not known to work together");
    groups.forEach((driver, hosts) ->
        lines.add("known to work together, on " + driver + ": " + Ranges.listHosts(hosts)));
    // Left to choose, Muster's runtime proves verbs by a handshake and else takes TCP.
    boolean risky = openMpi || scene.settings().has("btl") || groups.containsKey("mthca");
    Remedy remedy = scene.repairs().overTcp();
    out.add(
        finding(risky ? Severity.WARNING : Severity.NOTE, String.join("\n", lines))
            .on(Scene.hostsIn(groups))
            .advising(
                "run within one group" + (remedy == null ? "" : ", or use " + remedy.advice()))
            .with(remedy));
  }
}
