package muster.engine.edit;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Card;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.project.Project;

/** Fits ports, cards and bridges into hosts, each under the next name that its host has free. */
public final class Parts {
  private static final String USUAL_INFINIBAND = "MCX555A-ECAT";

  private Parts() {}

  public static Project addPort(Project project, Collection<String> hosts) {
    return Edits.onHosts(project, hosts, Parts::withPort);
  }

  /** Bonds two Ethernet ports: those that the host has to spare, or else new ones. */
  public static Project addBondedPair(Project project, Collection<String> hosts) {
    return Edits.onHosts(
        project,
        hosts,
        host -> {
          Host fitted = host;
          while (Bonds.bondable(fitted).size() < 2) fitted = withPort(fitted);
          return Bonds.bonded(fitted, Bonds.bondable(fitted).subList(0, 2));
        });
  }

  /** A bridge with no members, which leads nowhere outside its host. */
  public static Project addBridge(Project project, Collection<String> hosts) {
    return Edits.onHosts(project, hosts, host -> with(host, named(host, "br0").withBridge(true)));
  }

  /** The card, with the IP interface that its driver would make for its first port. */
  public static Project addCard(Project project, Collection<String> hosts, Card card) {
    return Edits.onHosts(
        project,
        hosts,
        host -> {
          NamePool names = NamePool.ofParts(host);
          int index = 0;
          while (names.has(card.adapter(index).name())) index++;
          Adapter adapter = card.adapter(index);
          Host fitted = host.withAdapter(adapter);
          if (card.kind() == LinkKind.MYRINET) return fitted;
          String wish = adapter.isRoce() ? "eth0" : "ib0";
          return with(fitted, named(fitted, wish).withPort(adapter.portName(1)));
        });
  }

  /** The listed card of this kind that was drawn last, or else a common one. */
  public static Card usualCard(Project project, LinkKind kind) {
    List<Card> cards = Card.COMMON.stream().filter(card -> card.kind() == kind).toList();
    return project.cluster().hosts().reversed().stream()
        .flatMap(host -> host.adapters().stream())
        .flatMap(drawn -> cards.stream().filter(card -> card.model().equals(drawn.model())))
        .findFirst()
        .or(() -> cards.stream().filter(card -> card.model().equals(USUAL_INFINIBAND)).findFirst())
        .orElse(cards.getFirst());
  }

  /** The interface that is this port, or the adapter that has it. */
  public static String nameAt(Cluster cluster, End end) {
    String port = Objects.requireNonNull(end.port());
    return cluster
        .host(end.device())
        .flatMap(host -> host.adapterWithPort(port))
        .map(Adapter::name)
        .orElse(port);
  }

  private static Host withPort(Host host) {
    return with(host, named(host, "eth0"));
  }

  static HostInterface named(Host host, String wish) {
    return HostInterface.of(NamePool.ofParts(host).claim(wish));
  }

  static Host with(Host host, HostInterface nic) {
    return host.withInterfaces(Edits.plus(host.interfaces(), List.of(nic)));
  }
}
