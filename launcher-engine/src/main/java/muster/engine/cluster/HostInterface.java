package muster.engine.cluster;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A network interface as the host's kernel names it.
 *
 * @param addresses each with its prefix length, as in {@code 10.1.0.1/24}
 * @param members the interfaces that a bond or a bridge is made of
 * @param mode a bond's mode
 * @param port the adapter port that carries it, as in {@code qib0:1}
 * @param bridge whether it is a bridge, which with no members leads nowhere outside its host
 * @param parent the interface that it rides on, as a VLAN does
 * @param vlan its tag on that parent
 */
public record HostInterface(
    String name,
    List<String> addresses,
    @Nullable Integer mtu,
    List<String> members,
    @Nullable String mode,
    @Nullable String port,
    @Nullable Rate rate,
    boolean bridge,
    @Nullable String parent,
    @Nullable Integer vlan) {
  public static final int MIN_MTU = 68;
  public static final int MAX_MTU = 65536;

  public HostInterface {
    addresses = List.copyOf(addresses);
    members = List.copyOf(members);
  }

  public HostInterface(
      String name,
      List<String> addresses,
      @Nullable Integer mtu,
      List<String> members,
      @Nullable String mode,
      @Nullable String port) {
    this(name, addresses, mtu, members, mode, port, null, false, null, null);
  }

  public static HostInterface of(String name, String... addresses) {
    return new HostInterface(name, List.of(addresses), null, List.of(), null, null);
  }

  public boolean isBond() {
    return !bridge && !members.isEmpty();
  }

  /** Empty if the mode is not drawn, or is not one of Linux's. */
  public Optional<BondMode> bondMode() {
    return Optional.ofNullable(mode).flatMap(BondMode::parse);
  }

  /** A bridge such as {@code docker0}, whose addresses no other host can reach. */
  public boolean isHostOnly() {
    return bridge && members.isEmpty();
  }

  /** Whether it is an Ethernet socket, and so rides on nothing else. */
  public boolean takesCable() {
    return !bridge && members.isEmpty() && port == null && parent == null;
  }

  /** The interfaces directly under it: its members or its parent. */
  public List<String> lower() {
    return parent == null ? members : List.of(parent);
  }

  public HostInterface withName(String other) {
    return new HostInterface(
        other, addresses, mtu, members, mode, port, rate, bridge, parent, vlan);
  }

  public HostInterface withAddresses(List<String> other) {
    return new HostInterface(name, other, mtu, members, mode, port, rate, bridge, parent, vlan);
  }

  public HostInterface withMtu(@Nullable Integer other) {
    return new HostInterface(
        name, addresses, other, members, mode, port, rate, bridge, parent, vlan);
  }

  public HostInterface withMembers(List<String> other) {
    return new HostInterface(name, addresses, mtu, other, mode, port, rate, bridge, parent, vlan);
  }

  public HostInterface withMode(@Nullable String other) {
    return new HostInterface(
        name, addresses, mtu, members, other, port, rate, bridge, parent, vlan);
  }

  public HostInterface withPort(@Nullable String other) {
    return new HostInterface(
        name, addresses, mtu, members, mode, other, rate, bridge, parent, vlan);
  }

  public HostInterface withRate(@Nullable Rate other) {
    return new HostInterface(
        name, addresses, mtu, members, mode, port, other, bridge, parent, vlan);
  }

  public HostInterface withBridge(boolean other) {
    return new HostInterface(name, addresses, mtu, members, mode, port, rate, other, parent, vlan);
  }

  public HostInterface withParent(@Nullable String other) {
    return new HostInterface(name, addresses, mtu, members, mode, port, rate, bridge, other, vlan);
  }

  public HostInterface withVlan(@Nullable Integer other) {
    return new HostInterface(
        name, addresses, mtu, members, mode, port, rate, bridge, parent, other);
  }
}
