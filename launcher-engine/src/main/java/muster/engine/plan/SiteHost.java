package muster.engine.plan;

import java.util.List;
import java.util.Optional;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.transport.path.HostFacts;
import muster.transport.path.Nic;

/** A host as it is drawn, with the facts that the choice of path reads. */
public record SiteHost(Host drawn, HostFacts facts, List<FabricPort> ports) {
  /** No switch's name holds a slash, so this begins no network's name. */
  static final String UNCABLED = "/";

  /** As the job spells it, which may not be as it is drawn. */
  public String name() {
    return facts.name();
  }

  public List<Nic> nics() {
    return facts.nics();
  }

  public boolean networksKnown() {
    return facts.networksKnown();
  }

  public Optional<FabricPort> port(String name) {
    return ports.stream().filter(port -> port.name().equals(name)).findFirst();
  }

  public List<FabricPort> cabledVerbsPorts() {
    return ports.stream().filter(port -> port.isVerbs() && port.live()).toList();
  }

  /** The bond or bridge that an interface is part of. */
  public Optional<HostInterface> masterOf(String interfaceName) {
    for (HostInterface nic : drawn.interfaces()) {
      if (nic.members().contains(interfaceName)) return Optional.of(nic);
    }
    return Optional.empty();
  }

  public boolean isIpOverIb(Nic nic) {
    String port = drawn.findInterface(nic.name()).map(HostInterface::port).orElse(null);
    return port == null ? nic.name().startsWith("ib") : drawn.kindOf(port) == LinkKind.INFINIBAND;
  }

  /** Whether no other host can be reached through it. */
  public static boolean leadsNowhere(Nic nic) {
    String segment = nic.segment();
    return segment == null ? nic.looksHostOnly() : segment.startsWith(UNCABLED);
  }

  /** {@code eth0 (10.0.0.0/24), ib0 (10.1.0.0/24)}. */
  public String describeNics() {
    List<String> all =
        nics().stream()
            .filter(nic -> !nic.address().isLoopback())
            .map(nic -> nic.name() + " (" + nic.address().subnet() + ")")
            .toList();
    return all.isEmpty() ? "only loopback" : String.join(", ", all);
  }
}
