package muster.engine.cluster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A computer. With no interface drawn, its networks are unknown rather than absent. */
public record Host(
    String name,
    @Nullable Integer slots,
    List<HostInterface> interfaces,
    List<Adapter> adapters,
    Login login) {
  public Host {
    interfaces = List.copyOf(interfaces);
    adapters = List.copyOf(adapters);
  }

  public static Host named(String name) {
    return new Host(name, null, List.of(), List.of(), Login.DEFAULT);
  }

  public Optional<HostInterface> findInterface(String interfaceName) {
    return interfaces.stream().filter(each -> each.name().equals(interfaceName)).findFirst();
  }

  /** What a port such as {@code eth0} or {@code qib0:1} speaks. */
  public LinkKind kindOf(String port) {
    return adapterWithPort(port).map(Adapter::kind).orElse(LinkKind.ETHERNET);
  }

  /** The ports that take a cable. Whatever else the host has is cabled through one of them. */
  public List<String> sockets() {
    List<String> sockets = new ArrayList<>();
    for (HostInterface nic : interfaces) {
      if (nic.takesCable()) sockets.add(nic.name());
    }
    for (Adapter adapter : adapters) {
      if (adapter.over() == null) sockets.addAll(adapter.portNames());
    }
    return sockets;
  }

  /** The sockets whose cables carry an interface's traffic. A host-only bridge has none. */
  public List<String> carriersOf(HostInterface nic) {
    if (nic.takesCable()) return List.of(nic.name());
    return below(nic).stream()
        .filter(each -> each.takesCable() || each.port() != null)
        .map(each -> Objects.requireNonNullElse(each.port(), each.name()))
        .toList();
  }

  /** An interface and all that it rides on, nearest first. */
  public List<HostInterface> below(HostInterface nic) {
    List<HostInterface> found = new ArrayList<>(List.of(nic));
    Set<String> seen = new HashSet<>(List.of(nic.name()));
    for (int at = 0; at < found.size(); at++) {
      for (String lower : found.get(at).lower()) {
        if (seen.add(lower)) findInterface(lower).ifPresent(found::add);
      }
    }
    return found;
  }

  public Optional<Adapter> findAdapter(String adapterName) {
    return adapters.stream().filter(each -> each.name().equals(adapterName)).findFirst();
  }

  /** The adapter that has a port such as {@code qib0:1}. */
  public Optional<Adapter> adapterWithPort(String port) {
    return adapters.stream().filter(each -> each.portNames().contains(port)).findFirst();
  }

  public Host withName(String other) {
    return new Host(other, slots, interfaces, adapters, login);
  }

  public Host withSlots(@Nullable Integer other) {
    return new Host(name, other, interfaces, adapters, login);
  }

  public Host withInterfaces(List<HostInterface> other) {
    return new Host(name, slots, other, adapters, login);
  }

  public Host withAdapters(List<Adapter> other) {
    return new Host(name, slots, interfaces, other, login);
  }

  /** With this adapter in place of the one of its name, or else added. */
  public Host withAdapter(Adapter adapter) {
    List<Adapter> all = new ArrayList<>(adapters);
    all.replaceAll(each -> each.name().equals(adapter.name()) ? adapter : each);
    if (!all.contains(adapter)) all.add(adapter);
    return withAdapters(all);
  }

  public Host withLogin(Login other) {
    return new Host(name, slots, interfaces, adapters, other);
  }
}
