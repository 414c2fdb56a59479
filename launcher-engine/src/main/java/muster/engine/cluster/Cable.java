package muster.engine.cluster;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record Cable(End from, End to) {
  /**
   * Where a cable is plugged in.
   *
   * @param device the name of a switch or a host
   * @param port null on a switch; on a host, {@code eth0} or {@code qib0:1}
   */
  public record End(String device, @Nullable String port) {
    /** Reads {@code lan}, {@code node1/eth0} or {@code node1/qib0:1}. */
    public static End parse(String text) {
      int slash = text.indexOf('/');
      return slash < 0
          ? new End(text, null)
          : new End(text.substring(0, slash), text.substring(slash + 1));
    }

    public boolean isSwitch() {
      return port == null;
    }

    @Override
    public String toString() {
      return port == null ? device : device + "/" + port;
    }
  }

  public static Cable between(String from, String to) {
    return new Cable(End.parse(from), End.parse(to));
  }

  public boolean joinsSwitches() {
    return from.isSwitch() && to.isSwitch();
  }

  public List<End> ends() {
    return List.of(from, to);
  }
}
