package muster.engine.probe;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.runtime.probe.Reach;

/**
 * What the probe saw of one network.
 *
 * @param name the subnet, as in 10.1.0.0/24
 * @param interfaces each host on the network, in the job's order, with its interface there
 * @param reaches by caller, then by the host called
 * @param measurements one a host; empty unless asked for
 */
public record ProbedNetwork(
    String name,
    Map<String, String> interfaces,
    Map<String, Map<String, Reach>> reaches,
    List<Measurement> measurements) {

  public List<String> hosts() {
    return List.copyOf(interfaces.keySet());
  }

  /** As in {@code 10.1.0.0/24 (ib0)}. */
  public String label() {
    return name + " (" + String.join(", ", interfaces.values().stream().distinct().toList()) + ")";
  }

  /** Empty where no call was made, as from a host to itself. */
  public Optional<Reach> reach(String from, String to) {
    return Optional.ofNullable(reaches.getOrDefault(from, Map.of()).get(to));
  }

  public List<String> slowHosts() {
    return measurements.stream().filter(Measurement::slow).map(Measurement::host).toList();
  }
}
