package muster.engine.discover;

import java.util.List;
import muster.engine.cluster.Addresses;
import muster.engine.cluster.Rate;
import org.jspecify.annotations.Nullable;

/**
 * A network interface of a live host.
 *
 * @param kind as ip has it, such as {@code bond}, {@code vlan} or {@code veth}; empty for hardware
 * @param type of its link layer: {@code ether}, {@code infiniband}, {@code loopback} and so on
 * @param flags such as {@code UP} and {@code LOWER_UP}
 * @param addresses with their prefix lengths; none that is link-local or temporary
 * @param master the bond or the bridge that it belongs to, or empty
 * @param lower the interface of this host that ip shows after an @, or empty
 * @param mode a bond's, or empty
 */
public record LiveLink(
    String name,
    String kind,
    String type,
    String hardwareAddress,
    List<String> flags,
    int mtu,
    List<String> addresses,
    String master,
    String lower,
    String mode,
    @Nullable Integer vlan,
    @Nullable Rate rate) {
  public boolean isEnabled() {
    return flags.contains("UP");
  }

  /** Whether something answers at the other end of its cable. */
  public boolean hasCarrier() {
    return isEnabled() && !flags.contains("NO-CARRIER");
  }

  public boolean isIpoib() {
    return type.equals("infiniband") && !isBond();
  }

  public boolean isBond() {
    return kind.equals("bond") || kind.equals("team");
  }

  public boolean isBridge() {
    return kind.equals("bridge");
  }

  /** Addresses that come and go, or that no other host could use, are not worth drawing. */
  static boolean isLasting(String address, String scope, boolean temporary) {
    return !temporary
        && !scope.equals("host")
        && !address.startsWith("fe80:")
        && Addresses.subnetOf(address).isPresent();
  }
}
