package muster.engine.check.rules;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Settings;
import muster.engine.plan.FabricPort;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;

public final class UncabledPort extends Rule {
  public UncabledPort() {
    super(
        "uncabled-port",
        "A card has a port with no cable. MX opens a Myrinet card as a whole, so peers can be sent to the dead port, and no mx parameter picks a port. Verbs takes the cabled port by itself.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    report(scene, "mx", out);
    if (!scene.settings().has(Settings.VERBS_INCLUDE)
        && !scene.settings().has(Settings.VERBS_EXCLUDE)) {
      report(scene, "openib", out);
    }
  }

  private void report(Scene scene, String transport, List<Finding> out) {
    Map<String, Set<String>> used = scene.endsOf(transport);
    Map<String, List<String>> dead =
        scene.group(host -> dead(host, used.getOrDefault(host.name(), Set.of())));
    if (dead.isEmpty()) return;
    List<String> hosts = Scene.hostsIn(dead);
    String fact =
        dead.entrySet().stream()
            .map(each ->
                "port " + each.getKey() + " has no cable on " + Ranges.listHosts(each.getValue()))
            .collect(Collectors.joining("\n"));
    if (transport.equals("mx")) {
      Remedy remedy = scene.repairs().overTcp();
      out.add(
          warning(
                  fact
                      + "\nMX uses the card as a whole, and neither mtl_mx_board nor btl_mx_if_include picks one of its ports")
              .on(hosts)
              .advising(
                  "cable that port too" + (remedy == null ? "" : ", or use " + remedy.advice()))
              .with(remedy));
    } else {
      String live =
          used.values().stream()
              .flatMap(Set::stream)
              .filter(name -> !name.isEmpty())
              .distinct()
              .sorted()
              .collect(Collectors.joining(","));
      // Every run on such a card would repeat this, so it is said only to those who ask for verbs.
      if (!scene.settings().has("btl")) return;
      out.add(
          note(fact + ", so verbs takes the card's other port")
              .on(hosts)
              .with(Remedy.set(Settings.VERBS_INCLUDE, live)));
    }
  }

  /** The uncabled ports of the cards that are in use. */
  private static List<String> dead(SiteHost host, Set<String> used) {
    return host.ports().stream()
        .filter(
            port -> !port.live() && port.adapter().portNames().stream().anyMatch(used::contains))
        .map(FabricPort::name)
        .toList();
  }
}
