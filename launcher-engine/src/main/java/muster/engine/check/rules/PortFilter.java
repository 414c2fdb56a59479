package muster.engine.check.rules;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.plan.FabricPort;
import muster.engine.plan.FilterMatches;
import muster.engine.plan.Layer;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;

public final class PortFilter extends Rule {
  public PortFilter() {
    super(
        "port-filter",
        "A filter on verbs ports leaves a host none that has a cable, or names one that no host has. It often names the wrong port of a dual-port card, or an adapter that only some hosts have.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings settings = scene.settings();
    Settings.Setting setting =
        settings
            .find(Settings.VERBS_INCLUDE)
            .or(() -> settings.find(Settings.VERBS_EXCLUDE))
            .orElse(null);
    if (setting == null
        || setting.value().isBlank()
        || scene.layer() != Layer.OB1
        || !settings.components("btl").allows("openib")) {
      return;
    }
    boolean includes = setting.name().equals(Settings.VERBS_INCLUDE);
    List<String> bare =
        scene.hosts().stream()
            .filter(host ->
                !host.cabledVerbsPorts().isEmpty()
                    && host.cabledVerbsPorts().stream()
                        .noneMatch(port ->
                            FilterMatches.ports(host, setting.value()).contains(port) == includes))
            .map(SiteHost::name)
            .toList();
    if (bare.isEmpty()) {
      if (includes) checkEntries(scene, setting, out);
      return;
    }
    SiteHost first = scene.site().host(bare.getFirst());
    String ports =
        first.ports().stream()
            .filter(FabricPort::isVerbs)
            .map(port -> port.name() + (port.live() ? " is cabled" : " has no cable"))
            .collect(Collectors.joining(" and "));
    Set<String> names =
        scene
            .group(host -> host.cabledVerbsPorts().stream().map(FabricPort::name).toList())
            .keySet();
    Remedy remedy =
        includes
            ? Remedy.set(setting.name(), String.join(",", names))
            : Remedy.unset(setting.name());
    out.add(
        finding(
                scene.routes().gaps().isEmpty() ? Severity.WARNING : Severity.ERROR,
                setting
                    + " leaves openib no cabled port on "
                    + Ranges.foldHosts(bare)
                    + "\non "
                    + first.name()
                    + ", "
                    + ports)
            .on(bare)
            .about(setting.name())
            .with(scene.repairs().completed(remedy)));
  }

  private void checkEntries(Scene scene, Settings.Setting setting, List<Finding> out) {
    if (!scene.hosts().stream().allMatch(host -> host.networksKnown() || !host.ports().isEmpty())) {
      return;
    }
    List<String> idle =
        ComponentList.entries(setting.value()).stream()
            .map(String::strip)
            .filter(entry ->
                scene.hosts().stream().allMatch(host -> FilterMatches.ports(host, entry).isEmpty()))
            .toList();
    if (idle.isEmpty()) return;
    out.add(
        warning(
                setting.name()
                    + " has "
                    + String.join(" and ", idle)
                    + ", which is no adapter or port of "
                    + Ranges.foldHosts(scene.names()))
            .on(scene.names())
            .about(setting.name())
            .with(Edits.dropEntries(setting, idle)));
  }
}
