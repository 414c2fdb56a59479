package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.cluster.LinkKind;
import muster.engine.plan.Routes;
import muster.engine.text.Ranges;

public final class PartlyOnFabric extends Rule {
  public PartlyOnFabric() {
    super(
        "partly-on-fabric",
        "Some pairs of hosts cannot use verbs and fall back to TCP, which then sets the pace. InfiniBand and RoCE ports never reach each other.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    boolean asked = scene.settings().components("btl").asksFor("openib");
    Routes.Link slow =
        scene.routes().links().stream()
            .filter(link -> link.transport().equals("tcp"))
            .findFirst()
            .orElse(null);
    if (slow == null || !scene.settings().components("btl").allows("openib")) return;
    if (out.stream().anyMatch(finding -> finding.id().matches("infiniband-skipped|port-filter"))) {
      return;
    }
    Map<LinkKind, List<String>> layers = scene.linkLayers();
    boolean mixed = layers.size() > 1;
    if (!asked && !mixed && !scene.routes().uses("openib")) return;
    List<String> lines = new ArrayList<>();
    lines.add(
        "tcp, not verbs, will carry the traffic "
            + (slow.from().equals(slow.to())
                ? "among " + Ranges.foldHosts(slow.from())
                : "between "
                    + Ranges.foldHosts(slow.from())
                    + " and "
                    + Ranges.foldHosts(slow.to())));
    slow.reasons().stream().filter(reason -> reason.startsWith("openib")).forEach(lines::add);
    if (mixed) {
      layers.forEach((kind, hosts) ->
          lines.add("the link layer is " + kind.label() + " on " + Ranges.foldHosts(hosts)));
    }
    out.add(
        finding(
                mixed && (asked || scene.target().isBefore(4, 0))
                    ? Severity.WARNING
                    : Severity.NOTE,
                String.join("\n", lines))
            .on(Stream.concat(slow.from().stream(), slow.to().stream()).distinct().toList())
            .with(mixed ? scene.repairs().overTcp() : null));
  }
}
