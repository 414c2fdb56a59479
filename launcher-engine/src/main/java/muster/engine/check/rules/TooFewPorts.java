package muster.engine.check.rules;

import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.job.Settings;
import muster.engine.plan.PlacedHost;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import muster.transport.param.Catalog;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;

public final class TooFewPorts extends Rule {
  public TooFewPorts() {
    super(
        "too-few-ports",
        "The port range is smaller than the number of ranks that listen on a host.");
  }

  private static final int PORTS = 65_536;

  @Override
  public void check(Scene scene, List<Finding> out) {
    String min = Catalog.TCP_PORT_MIN.name();
    String range = Catalog.TCP_PORT_RANGE.name();
    Settings settings = scene.settings();
    boolean listens =
        scene.hosts().size() > 1
            || scene.routes().within().stream().anyMatch(link -> link.transport().equals("tcp"));
    if ((!settings.has(min) && !settings.has(range)) || !scene.allowsTcp() || !listens) return;
    long lowest;
    long count;
    try {
      Parameters parameters =
          Parameters.of(Map.of(min, settings.text(min), range, settings.text(range)));
      lowest = parameters.number(Catalog.TCP_PORT_MIN);
      count = parameters.number(Catalog.TCP_PORT_RANGE);
    } catch (ParameterException reportedByItsRule) {
      return;
    }
    long ports = Math.min(count, PORTS - lowest);
    List<PlacedHost> crowded =
        scene.plan().hosts().stream().filter(host -> host.ranks().size() > ports).toList();
    if (crowded.isEmpty()) return;
    List<String> names = crowded.stream().map(PlacedHost::name).toList();
    int most = crowded.stream().mapToInt(host -> host.ranks().size()).max().orElseThrow();
    // A port stays taken for a while after a job, so leave room for the next.
    int room = Math.min(most * 4, PORTS / 2);
    Remedy remedy = Remedy.set(range, Integer.toString(room));
    if (lowest + room > PORTS) remedy = Remedy.set(min, Integer.toString(PORTS - room)).and(remedy);
    out.add(
        error(
                "%s and %s leave %s, but %d ranks need one each on %s"
                    .formatted(
                        min, range, Words.count(ports, "port"), most, Ranges.foldHosts(names)))
            .on(names)
            .about(settings.has(range) ? range : min)
            .with(remedy));
  }
}
