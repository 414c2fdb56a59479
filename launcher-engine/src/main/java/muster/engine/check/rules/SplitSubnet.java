package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.Cidr;
import muster.transport.path.Nic;

public final class SplitSubnet extends Rule {
  public SplitSubnet() {
    super(
        "split-subnet",
        "Hosts have addresses in one subnet on networks that no cable joins. They take each other for neighbours, and a connection there never comes.");
  }

  @Override
  public boolean concernsDrawing() {
    return true;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    if (!scene.site().cablingKnown() || !(scene.drawingOnly() || scene.routes().uses("tcp"))) {
      return;
    }
    Map<Cidr, Map<String, List<String>>> subnets = new LinkedHashMap<>();
    for (SiteHost host : scene.hosts()) {
      for (Nic nic : scene.usable(host)) {
        if (SiteHost.leadsNowhere(nic)) continue;
        subnets
            .computeIfAbsent(nic.address().subnet(), _ -> new LinkedHashMap<>())
            .computeIfAbsent(String.valueOf(nic.segment()), _ -> new ArrayList<>())
            .add(host.name());
      }
    }
    subnets.forEach((subnet, parts) -> {
      if (parts.size() < 2) return;
      String sides =
          parts.entrySet().stream()
              .limit(4)
              .map(part -> Ranges.foldHosts(part.getValue()) + " on " + part.getKey())
              .collect(Collectors.joining(", "));
      // Muster's runtime passes over an address that does not answer.
      Severity severity =
          scene.drawingOnly() || scene.target().isOpenMpi() ? Severity.WARNING : Severity.NOTE;
      out.add(
          finding(severity, subnet + " is used on networks that no cable joins: " + sides)
              .on(Scene.hostsIn(parts))
              .with(scene.drawingOnly() ? null : scene.repairs().bySubnet())
              .orAdvising("join them, or give each a subnet of its own"));
    });
  }
}
