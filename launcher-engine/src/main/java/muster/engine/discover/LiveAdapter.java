package muster.engine.discover;

import java.util.List;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import org.jspecify.annotations.Nullable;

/**
 * An InfiniBand or RoCE device of a live host.
 *
 * @param ports in order, from port 1
 */
public record LiveAdapter(
    String name, @Nullable String driver, @Nullable String model, List<Port> ports) {
  /**
   * One of its ports.
   *
   * @param linked whether a cable leads to something that answers
   * @param active whether it can carry traffic, which on InfiniBand takes a subnet manager too
   * @param lid its own address on the fabric, as sysfs has it
   * @param fabric the subnet prefix and the subnet manager's LID, which one fabric's ports share
   * @param links the interfaces that send through it
   * @param ownsLink whether those are this device's own, as they are not with Soft-RoCE or a bond
   */
  public record Port(
      int number,
      LinkKind kind,
      boolean linked,
      boolean active,
      @Nullable Rate rate,
      String lid,
      String fabric,
      List<String> links,
      boolean ownsLink) {}

  /** A card with a port of each kind counts as InfiniBand. */
  public LinkKind kind() {
    return ports.stream().anyMatch(port -> port.kind == LinkKind.INFINIBAND)
        ? LinkKind.INFINIBAND
        : LinkKind.ETHERNET;
  }
}
