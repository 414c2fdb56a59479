package muster.transport.tcp;

import static muster.transport.param.Catalog.TCP_PORT_MIN;
import static muster.transport.param.Catalog.TCP_PORT_RANGE;

import muster.transport.param.Parameters;

/** The ports on which a job may listen. Port 0 alone leaves the choice to the system. */
public record PortRange(int first, int count) {
  private static final int HIGHEST_PORT = 65_535;

  public static PortRange of(Parameters parameters) {
    if (!parameters.isSet(TCP_PORT_MIN) && !parameters.isSet(TCP_PORT_RANGE)) {
      return new PortRange(0, 1);
    }
    int first = (int) parameters.number(TCP_PORT_MIN);
    return new PortRange(
        first, (int) Math.min(parameters.number(TCP_PORT_RANGE), HIGHEST_PORT + 1 - first));
  }

  public boolean isChosen() {
    return first != 0;
  }

  public int last() {
    return first + count - 1;
  }
}
