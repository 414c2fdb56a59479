package muster.engine.cluster;

import java.util.List;

/**
 * Everything that cables join into one whole.
 *
 * @param name its first switch, or for a cable straight between hosts, that cable's ends
 * @param subnets those of the interfaces on it, as in {@code 10.1.0.0/24}
 */
public record Network(
    String name,
    LinkKind kind,
    List<String> switches,
    List<String> hosts,
    List<Cable> cables,
    List<String> subnets) {
  public Network {
    switches = List.copyOf(switches);
    hosts = List.copyOf(hosts);
    cables = List.copyOf(cables);
    subnets = List.copyOf(subnets);
  }
}
