package muster.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.transport.Cidr;
import muster.transport.path.HostFacts;
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

/** Gives the choice of path the same facts from the drawing that the runtime reads from a host. */
final class DrawnFacts {
  /** No switch's name holds a slash, so this is no network's name. */
  private static final String UNCABLED = "/";

  private final Map<String, Host> hosts;
  private final Networks networks;
  private final boolean cablingKnown;

  DrawnFacts(Cluster cluster, Networks networks) {
    this.networks = networks;
    hosts = cluster.hostsByName();
    cablingKnown = !cluster.cables().isEmpty();
  }

  HostFacts of(String name) {
    Host host = hosts.get(name);
    if (host == null) return HostFacts.unknown(name);
    List<Nic> nics = new ArrayList<>();
    for (HostInterface nic : host.interfaces()) {
      for (String address : nic.addresses()) {
        Cidr.parse(address)
            .ifPresent(cidr -> nics.add(new Nic(nic.name(), cidr, 0, segment(host, nic))));
      }
    }
    return nics.isEmpty() ? HostFacts.unknown(name) : new HostFacts(name, nics, true);
  }

  static boolean isUncabled(Nic nic) {
    String segment = nic.segment();
    return segment != null && segment.startsWith(UNCABLED);
  }

  private @Nullable String segment(Host host, HostInterface nic) {
    if (!cablingKnown) return null;
    return networks.of(host, nic).map(Network::name).orElse(UNCABLED + host.name());
  }
}
