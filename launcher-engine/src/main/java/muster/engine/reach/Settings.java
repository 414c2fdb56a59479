package muster.engine.reach;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import muster.transport.param.Catalog;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import muster.transport.path.PathChooser;
import muster.transport.tcp.PortRange;

/** What a job's parameters say of its paths. */
public record Settings(
    Map<String, String> given, Parameters parameters, PathChooser chooser, PortRange ports) {
  public static final Settings DEFAULT = of(Map.of()).orElseThrow();

  /** Empty if a parameter is malformed, which the rules and the ranks both report. */
  public static Optional<Settings> of(Map<String, String> given) {
    try {
      Parameters parameters = Parameters.of(given);
      parameters.check(Catalog.TCP_CONNECT_TIMEOUT);
      parameters.check(Catalog.VERBS_PKEY);
      return Optional.of(
          new Settings(given, parameters, new PathChooser(parameters), PortRange.of(parameters)));
    } catch (ParameterException e) {
      return Optional.empty();
    }
  }

  public Duration connectTimeout() {
    return Duration.ofSeconds(parameters.number(Catalog.TCP_CONNECT_TIMEOUT));
  }
}
