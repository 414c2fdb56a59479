package muster.engine.probe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.host.HostFindings;
import muster.engine.reach.Pair;
import muster.engine.reach.Paths;
import muster.engine.reach.Settings;
import muster.runtime.probe.StationFacts;
import muster.transport.TransportKind;
import muster.transport.path.VerbsPort;

/** Tells why hosts that have adapters would not use them. A spare port that is down is no news. */
final class VerbsChecks {
  private VerbsChecks() {}

  static List<Finding> findings(Settings settings, Map<String, StationFacts> facts, Paths paths) {
    if (paths.pairs().isEmpty() || !settings.chooser().allows(TransportKind.OPENIB)) {
      return List.of();
    }
    List<Finding> findings = new ArrayList<>();
    Set<String> able = new HashSet<>();
    facts.forEach((host, found) -> {
      List<VerbsPort> ports =
          found.card().verbsPorts().stream().filter(settings.chooser()::allows).toList();
      if (ports.stream().anyMatch(port -> problemOf(port).isEmpty())) {
        able.add(host);
      } else if (!ports.isEmpty()) {
        String why =
            ports.stream()
                .map(port -> port.name() + " " + problemOf(port))
                .collect(Collectors.joining(", "));
        String fix = "mend that, or do without verbs with --mca btl ^openib";
        findings.add(
            Finding.warning("verbs-unusable", host + " cannot use verbs: " + why, fix)
                .on(List.of(host)));
      }
    });
    List<Pair> apart =
        paths.pairs().stream()
            .filter(pair -> pair.route().transport() == TransportKind.TCP)
            .filter(pair -> able.contains(pair.from()) && able.contains(pair.to()))
            .toList();
    if (!apart.isEmpty()) {
      findings.add(
          Finding.warning(
                  "verbs-passed-over",
                  apart.getFirst().route().ruledOut().getLast() + "; tcp would be used instead",
                  "compare the ports' GID tables (ibv_devinfo -v) and btl_openib_gid_index")
              .on(apart.stream().map(Pair::from).distinct().toList()));
    }
    return HostFindings.fold(findings);
  }

  private static String problemOf(VerbsPort port) {
    return port.problem().isEmpty() && port.gids().isEmpty() ? "has no GID" : port.problem();
  }
}
