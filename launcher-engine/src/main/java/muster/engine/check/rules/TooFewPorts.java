package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.cluster.Cluster;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import muster.transport.TransportKind;
import muster.transport.param.Catalog;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import muster.transport.path.PathChooser;

public final class TooFewPorts implements Rule {
  @Override
  public String id() {
    return "too-few-ports";
  }

  @Override
  public String explanation() {
    return "The port range is smaller than the number of ranks that listen on a host.";
  }

  @Override
  public List<Finding> check(Plan plan, Cluster cluster) {
    long ports;
    try {
      Parameters parameters = Parameters.of(plan.job().parameters());
      boolean limited =
          parameters.isSet(Catalog.TCP_PORT_MIN) || parameters.isSet(Catalog.TCP_PORT_RANGE);
      if (!limited || !usesTcp(plan, new PathChooser(parameters))) return List.of();
      ports =
          Math.min(
              parameters.number(Catalog.TCP_PORT_RANGE),
              65_536 - parameters.number(Catalog.TCP_PORT_MIN));
    } catch (ParameterException reportedByItsRule) {
      return List.of();
    }
    List<PlacedHost> crowded =
        plan.hosts().stream().filter(host -> host.ranks().size() > ports).toList();
    if (crowded.isEmpty()) return List.of();
    List<String> names = crowded.stream().map(PlacedHost::name).toList();
    int most = crowded.stream().mapToInt(host -> host.ranks().size()).max().orElseThrow();
    String range = Catalog.TCP_PORT_RANGE.name();
    String message =
        "%s and %s leave %s, but %d ranks need one each on %s"
            .formatted(
                Catalog.TCP_PORT_MIN.name(),
                range,
                Words.count(ports, "port"),
                most,
                Ranges.foldHosts(names));
    return List.of(
        Finding.error(
                id(),
                message,
                "--mca " + range + " " + most + " or more, ending at or below port 65535")
            .on(names));
  }

  private static boolean usesTcp(Plan plan, PathChooser chooser) {
    return chooser.allows(TransportKind.TCP)
        && (plan.hosts().size() > 1 || !chooser.allows(TransportKind.SM));
  }
}
