package muster.engine.cluster;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

  /** The ports whose cables carry an interface's traffic: its own, its members' or an adapter's. */
  public List<String> carriersOf(HostInterface nic) {
    List<HostInterface> plain =
        nic.isBond()
            ? nic.members().stream().flatMap(member -> findInterface(member).stream()).toList()
            : List.of(nic);
    return plain.stream()
        .map(each -> Objects.requireNonNullElse(each.port(), each.name()))
        .toList();
  }

  /** The adapter that has a port such as {@code qib0:1}. */
  public Optional<Adapter> adapterWithPort(String port) {
    return adapters.stream().filter(each -> each.portNames().contains(port)).findFirst();
  }
}
