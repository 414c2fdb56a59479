package muster.engine.discover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Rate;
import muster.engine.discover.LiveAdapter.Port;

/**
 * Draws one surveyed host, leaving out what containers and virtual machines bring and take away.
 */
final class Portrait {
  private static final Set<String> RIDERS = Set.of("vlan", "macvlan", "ipvlan");
  private static final int MAX_VLAN = 4094;

  private final Survey survey;
  private final Map<String, LiveLink> links = new LinkedHashMap<>();
  private final Map<String, List<LiveLink>> members = new HashMap<>();
  private final Set<String> kept = new HashSet<>();
  private final List<Adapter> adapters = new ArrayList<>();
  private final Map<String, String> portOfLink = new HashMap<>();
  private final Map<String, Port> adapterPorts = new HashMap<>();
  private final Set<String> linked = new HashSet<>();
  private final Host host;

  /**
   * @param leadsOut whether a bridge with no port of its own is known to reach other hosts even so;
   *     it is then drawn as a port
   */
  Portrait(String name, Survey survey, Predicate<LiveLink> leadsOut) {
    this.survey = survey;
    Set<String> names = new HashSet<>();
    for (LiveLink link : survey.links()) {
      boolean drawable =
          !link.name().isBlank() && !link.name().contains(",") && !link.name().contains("/");
      if (!drawable || link.type().equals("loopback") || !names.add(HostNames.key(link.name()))) {
        continue;
      }
      links.put(link.name(), link);
      members.computeIfAbsent(link.master(), _ -> new ArrayList<>()).add(link);
    }
    survey.adapters().forEach(this::addAdapter);
    links.values().stream()
        .filter(link -> !link.addresses().isEmpty() || isReal(link))
        .forEach(this::keep);
    List<HostInterface> nics =
        links.values().stream()
            .filter(link -> kept.contains(link.name()))
            .map(link -> draw(link, leadsOut))
            .toList();
    host =
        new Host(name, survey.cores() == 0 ? null : survey.cores(), nics, adapters, Login.DEFAULT);
  }

  Host host() {
    return host;
  }

  Survey survey() {
    return survey;
  }

  boolean isLinked(String socket) {
    return linked.contains(socket);
  }

  Optional<Port> adapterPort(String socket) {
    return Optional.ofNullable(adapterPorts.get(socket));
  }

  /** Hardware, or something that rides on it. */
  private boolean isReal(LiveLink link) {
    return link.kind().isEmpty()
        || link.isIpoib()
        || link.kind().equals("vlan")
        || (link.isBond() && members.containsKey(link.name()));
  }

  private void keep(LiveLink link) {
    if (!kept.add(link.name())) return;
    if (link.isBond()) members.getOrDefault(link.name(), List.of()).forEach(this::keep);
    parentOf(link).ifPresent(this::keep);
  }

  private Optional<LiveLink> parentOf(LiveLink link) {
    return Optional.ofNullable(links.get(link.lower()))
        .filter(parent -> RIDERS.contains(link.kind()) && !parent.equals(link));
  }

  private void addAdapter(LiveAdapter live) {
    List<Port> ports = live.ports().stream().filter(port -> port.kind() == live.kind()).toList();
    Rate rate =
        ports.stream().map(Port::rate).filter(Objects::nonNull).reduce(Rate::faster).orElse(null);
    Adapter adapter =
        new Adapter(
            live.name(), live.kind(), live.driver(), live.model(), live.ports().size(), rate, null);
    Optional<LiveLink> over =
        ports.stream()
            .filter(port -> !port.ownsLink())
            .flatMap(port -> port.links().stream())
            .map(links::get)
            .filter(Objects::nonNull)
            .findFirst();
    if (over.isPresent()) {
      keep(over.get());
      // It is as fast as the interface, whatever it says.
      adapters.add(adapter.withOver(over.get().name()).withRate(null));
      return;
    }
    adapters.add(adapter);
    for (Port port : ports) {
      String socket = adapter.portName(port.number());
      adapterPorts.put(socket, port);
      if (port.linked()) linked.add(socket);
      port.links().forEach(link -> portOfLink.put(link, socket));
    }
  }

  private HostInterface draw(LiveLink link, Predicate<LiveLink> leadsOut) {
    boolean usualMtu = link.mtu() >= HostInterface.MIN_MTU && link.mtu() <= HostInterface.MAX_MTU;
    HostInterface nic =
        HostInterface.of(link.name())
            .withAddresses(link.addresses())
            .withMtu(usualMtu ? link.mtu() : null);
    HostInterface placed = place(nic, link, leadsOut);
    if (!placed.takesCable()) {
      // No missing cable can show that it is switched off.
      return link.isEnabled() ? placed : placed.withAddresses(List.of());
    }
    if (!link.hasCarrier() || link.kind().equals("dummy")) return placed;
    linked.add(link.name());
    return link.isBridge() ? placed : placed.withRate(link.rate());
  }

  /** Says what the interface rides on. */
  private HostInterface place(HostInterface nic, LiveLink link, Predicate<LiveLink> leadsOut) {
    List<String> own =
        members.getOrDefault(link.name(), List.of()).stream()
            .filter(member ->
                kept.contains(member.name())
                    && !(link.isBond() && (member.isBond() || member.isBridge())))
            .map(LiveLink::name)
            .toList();
    if (link.isBridge()) {
      return own.isEmpty() && leadsOut.test(link) ? nic : nic.withBridge(true).withMembers(own);
    }
    if (link.isBond()) {
      return nic.withMembers(own)
          .withMode(link.mode().isEmpty() || own.isEmpty() ? null : link.mode());
    }
    Optional<LiveLink> parent = parentOf(link);
    if (parent.isPresent()) {
      Integer vlan = link.vlan();
      return nic.withParent(parent.get().name())
          .withVlan(vlan != null && vlan >= 0 && vlan <= MAX_VLAN ? vlan : null);
    }
    return nic.withPort(
        link.isIpoib()
            ? portOfLink.computeIfAbsent(link.name(), _ -> unseenAdapter(link))
            : portOfLink.get(link.name()));
  }

  /** A container may have the IPoIB interface and not see its adapter. */
  private String unseenAdapter(LiveLink link) {
    Adapter adapter =
        new Adapter(Adapter.UNKNOWN_STEM + adapters.size(), LinkKind.INFINIBAND, null, null, 1);
    adapters.add(adapter);
    if (link.hasCarrier()) linked.add(adapter.portName(1));
    return adapter.portName(1);
  }
}
