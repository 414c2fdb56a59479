package muster.engine.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.cluster.Rate;
import muster.transport.Cidr;
import muster.transport.path.Gid;
import muster.transport.path.HostFacts;
import muster.transport.path.Nic;
import muster.transport.path.VerbsPort;
import org.jspecify.annotations.Nullable;

/** Gives the choice of path the same facts from the drawing that the runtime reads from a host. */
public final class Site {
  private static final long IPV4_MAPPED = 0xffffL << Integer.SIZE;
  private static final Rate SLOWEST_INFINIBAND = Rate.of("SDR");

  private final Cluster cluster;
  private final Networks networks;
  private final Map<String, Host> drawn;
  private final Map<String, SiteHost> hosts = new HashMap<>();
  private @Nullable DrawnNames otherNames;

  public Site(Cluster cluster) {
    this.cluster = cluster;
    networks = Networks.of(cluster);
    drawn = cluster.hostsByName();
  }

  public Cluster cluster() {
    return cluster;
  }

  public Networks networks() {
    return networks;
  }

  /** In a drawing with no cable at all, only addresses count. */
  public boolean cablingKnown() {
    return !cluster.cables().isEmpty();
  }

  public boolean isDrawn(String name) {
    return find(name).isPresent();
  }

  /** The drawn host that a job means by this name or address. */
  Optional<Host> find(String name) {
    if (drawn.containsKey(name)) return Optional.of(drawn.get(name));
    if (otherNames == null) otherNames = new DrawnNames(cluster);
    return otherNames.find(name);
  }

  /** A host that is not drawn has unknown networks. */
  public SiteHost host(String name) {
    return hosts.computeIfAbsent(
        name, _ -> describe(name, find(name).orElseGet(() -> Host.named(name))));
  }

  public List<SiteHost> allHosts() {
    return drawn.keySet().stream().map(this::host).toList();
  }

  public List<SiteHost> hostsOf(List<PlacedHost> placed) {
    return placed.stream().map(each -> host(each.name())).toList();
  }

  private SiteHost describe(String name, Host host) {
    List<Nic> nics = new ArrayList<>();
    for (HostInterface nic : host.interfaces()) {
      for (String address : nic.addresses()) {
        Cidr.parse(address)
            .ifPresent(cidr ->
                nics.add(new Nic(nic.name(), cidr, megabits(host, nic), segment(host, nic))));
      }
    }
    List<FabricPort> ports = new ArrayList<>();
    List<VerbsPort> verbs = new ArrayList<>();
    for (Adapter adapter : host.adapters()) {
      for (int number = 1; number <= adapter.ports(); number++) {
        String segment = networks.of(host, adapter, number).map(Network::name).orElse(null);
        FabricPort port =
            new FabricPort(adapter, number, segment, segment != null || !cablingKnown());
        ports.add(port);
        if (port.isVerbs()) verbs.add(verbsPort(host, port));
      }
    }
    return new SiteHost(host, new HostFacts(name, nics, !nics.isEmpty(), verbs), ports);
  }

  private @Nullable String segment(Host host, HostInterface nic) {
    if (!cablingKnown() && !nic.isHostOnly()) return null;
    return networks
        .of(host, nic)
        .or(() -> impliedParent(host, nic).flatMap(parent -> networks.of(host, parent)))
        .map(Network::name)
        .orElseGet(() -> SiteHost.UNCABLED + host.name());
  }

  /** By their names, eth1.100 and eth1:0 ride on eth1, even where that is not drawn. */
  private static Optional<HostInterface> impliedParent(Host host, HostInterface nic) {
    int mark = Math.max(nic.name().lastIndexOf('.'), nic.name().lastIndexOf(':'));
    return mark < 0 ? Optional.empty() : host.findInterface(nic.name().substring(0, mark));
  }

  /** As the kernel reports it: a bond is as fast as its members together. */
  private static int megabits(Host host, HostInterface nic) {
    if (nic.rate() != null) return nic.rate().megabits();
    int sum = 0;
    for (HostInterface each : nic.takesCable() ? List.<HostInterface>of() : host.below(nic)) {
      if (each.port() != null) {
        sum += host.adapterWithPort(each.port()).map(Site::megabits).orElse(0);
      } else if (each.takesCable() && each.rate() != null) {
        sum += each.rate().megabits();
      }
    }
    return sum;
  }

  private static int megabits(Adapter adapter) {
    if (adapter.rate() != null) return adapter.rate().megabits();
    return adapter.kind() == LinkKind.INFINIBAND ? SLOWEST_INFINIBAND.megabits() : 0;
  }

  private static VerbsPort verbsPort(Host host, FabricPort port) {
    Adapter adapter = port.adapter();
    List<Gid> gids =
        new ArrayList<>(List.of(new Gid(-1, Gid.DEFAULT_PREFIX, 1, adapter.isRoce(), null)));
    for (HostInterface nic : adapter.isRoce() ? host.interfaces() : List.<HostInterface>of()) {
      boolean onPort =
          host.below(nic).stream()
              .anyMatch(
                  each -> port.name().equals(each.port()) || each.name().equals(adapter.over()));
      for (String address : onPort ? nic.addresses() : List.<String>of()) {
        Cidr.parse(address)
            .ifPresent(cidr ->
                gids.add(
                    new Gid(
                        -1, 0, IPV4_MAPPED | Integer.toUnsignedLong(cidr.address()), true, cidr)));
      }
    }
    String problem = port.live() ? "" : "has no cable";
    return new VerbsPort(
        adapter.name(),
        port.number(),
        adapter.isRoce(),
        problem,
        megabits(adapter),
        0,
        gids,
        port.segment());
  }
}
