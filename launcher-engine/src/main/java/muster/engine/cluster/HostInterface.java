package muster.engine.cluster;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A network interface as the host's kernel names it.
 *
 * @param addresses each with its prefix length, as in {@code 10.1.0.1/24}
 * @param members the interfaces that a bond is made of
 * @param mode a bond's mode
 * @param port the adapter port that carries it, as in {@code qib0:1}
 */
public record HostInterface(
    String name,
    List<String> addresses,
    @Nullable Integer mtu,
    List<String> members,
    @Nullable String mode,
    @Nullable String port) {
  public HostInterface {
    addresses = List.copyOf(addresses);
    members = List.copyOf(members);
  }

  public static HostInterface of(String name, String... addresses) {
    return new HostInterface(name, List.of(addresses), null, List.of(), null, null);
  }

  public boolean isBond() {
    return !members.isEmpty();
  }
}
