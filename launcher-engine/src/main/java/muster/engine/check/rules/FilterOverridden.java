package muster.engine.check.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.plan.FabricPort;
import muster.engine.plan.Preset;
import muster.engine.plan.Presets;
import muster.engine.plan.Routes;
import muster.engine.text.Ranges;

public final class FilterOverridden extends Rule {
  public FilterOverridden() {
    super(
        "filter-overridden",
        "A filter on TCP's interfaces does not make the job use TCP. A faster transport still carries the traffic unless btl rules it out.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings.Setting setting = scene.settings().tcpFilter().orElse(null);
    if (setting == null || !scene.allowsTcp() || isReported(setting, out)) return;
    if (!scene.choosesNetwork()) return;
    Routes.Link faster =
        scene.routes().links().stream()
            .filter(link -> !link.transport().equals("tcp"))
            .findFirst()
            .orElse(null);
    if (faster == null) {
      if (wouldTakeFabric(scene)) {
        out.add(
            warning(
                    setting
                        + " will have no effect: every rank lands on "
                        + scene.names().getFirst()
                        + ", and between hosts btl would prefer the fabric to tcp")
                .on(scene.names())
                .about(setting.name())
                .with(onlyTcp(scene)));
      }
      return;
    }
    boolean partly = scene.routes().uses("tcp");
    List<String> hosts = List.copyOf(scene.endsOf(faster.transport()).keySet());
    String message =
        "%s will have no effect among %s: btl allows %s%s, which is faster than tcp and would carry the traffic"
            .formatted(
                setting,
                Ranges.foldHosts(hosts),
                faster.transport(),
                faster.fromInterface().isEmpty() ? "" : " on " + faster.fromInterface());
    // Whoever lists both transports may want the filter for the pairs that verbs cannot join.
    boolean meant = partly && scene.settings().components("btl").asksFor(faster.transport());
    out.add(
        finding(meant ? Severity.NOTE : Severity.WARNING, message)
            .on(hosts)
            .about(setting.name())
            .with(scene.repairs().completed(onlyTcp(scene))));
  }

  private static boolean wouldTakeFabric(Scene scene) {
    return scene.hosts().size() == 1
        && scene.plan().idleHosts() > 0
        && !scene.settings().has("btl")
        && scene.hosts().getFirst().ports().stream().anyMatch(FabricPort::live);
  }

  private static Remedy onlyTcp(Scene scene) {
    Map<String, String> parameters =
        new LinkedHashMap<>(
            new Presets(scene.target(), List.of()).overTcp().getLast().parameters());
    scene.settings().tcpFilter().ifPresent(filter -> parameters.put(filter.name(), filter.value()));
    return new Preset("TCP only", "", parameters).asRemedy(scene.job());
  }
}
