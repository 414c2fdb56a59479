package muster.engine.importing;

import muster.engine.cluster.Adapter;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A switch or an adapter in a listing of an InfiniBand fabric.
 *
 * @param guid in hexadecimal, or whatever else the listing tells it apart by
 */
record FabricNode(
    String guid, boolean isSwitch, String description, int ports, @Nullable String driver) {
  private static final int MAX_SWITCH_PORTS = 255;

  /** The driver for a PCI device id, by the families that the ids fall in. */
  static @Nullable String driverOf(int deviceId) {
    return switch (deviceId) {
      case 0x5a44, 0x5e8c, 0x6274, 0x6278, 0x6282 -> "mthca";
      case 0x6340, 0x634a, 0x6354, 0x6732, 0x673c, 0x6746, 0x1003, 0x1004, 0x1007 -> "mlx4";
      case 0x7220, 0x7322 -> "qib";
      default -> deviceId >= 0x1011 && deviceId <= 0x1025 ? "mlx5" : null;
    };
  }

  /** The number of one of its ports, as a line of a file gives it. */
  int port(String digits, TextFile file, int lineIndex) {
    return Words.number(digits, 1, isSwitch ? MAX_SWITCH_PORTS : Adapter.MAX_PORTS)
        .orElseThrow(() ->
            file.fault(
                lineIndex,
                Words.shown(description) + " cannot have a port " + digits,
                "save the listing again"));
  }

  FabricNode withPort(int port) {
    return new FabricNode(guid, isSwitch, description, Math.max(ports, port), driver);
  }
}
