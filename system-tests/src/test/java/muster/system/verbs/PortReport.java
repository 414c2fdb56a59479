package muster.system.verbs;

import java.util.List;
import java.util.Map;
import muster.transport.param.Parameters;
import muster.transport.path.LivePorts;
import muster.transport.path.VerbsPort;
import muster.transport.verbs.Adapters;

/** Prints what a rank would say of each port, without the cost of a launch under emulation. */
public final class PortReport {
  private PortReport() {}

  public static void main(String[] args) {
    Adapters adapters =
        new Adapters(new LivePorts(LivePorts.SYSFS), List.of(), Parameters.of(Map.of()));
    for (VerbsPort port : adapters.ports()) {
      System.out.println(port.name() + " " + (port.problem().isEmpty() ? "works" : port.problem()));
    }
    adapters.close();
  }
}
