package muster.engine.plan;

import java.util.Locale;
import java.util.Objects;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.LinkKind;
import org.jspecify.annotations.Nullable;

/**
 * A port of an adapter of any kind.
 *
 * @param segment the network that it is cabled to; null if it has no cable or cabling is unknown
 * @param live false only where it is known to have no cable
 */
public record FabricPort(Adapter adapter, int number, @Nullable String segment, boolean live) {
  public String name() {
    return adapter.portName(number);
  }

  /** As drawn, or as the adapter's name gives it away; empty if unknown. */
  public String driver() {
    String drawn = adapter.driver() == null ? adapter.name() : adapter.driver();
    String driver = drawn.toLowerCase(Locale.ROOT).replaceFirst("^ib_", "");
    return Adapter.driverIn(driver).orElse(adapter.driver() == null ? "" : driver);
  }

  public boolean isVerbs() {
    return adapter.kind() != LinkKind.MYRINET;
  }

  boolean isJoinedTo(FabricPort other) {
    return live
        && other.live
        && adapter.kind() == other.adapter.kind()
        && Objects.equals(segment, other.segment);
  }
}
