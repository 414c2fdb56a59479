package muster.engine.cluster;

import java.util.List;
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

  /** The adapter that has a port such as {@code qib0:1}. */
  public Optional<Adapter> adapterWithPort(String port) {
    return adapters.stream().filter(each -> each.portNames().contains(port)).findFirst();
  }
}
