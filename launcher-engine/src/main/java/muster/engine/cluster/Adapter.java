package muster.engine.cluster;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A fabric card, whose ports count from 1. One of kind Ethernet speaks RoCE.
 *
 * @param over the interface that it runs on, where it has no socket of its own, as with Soft-RoCE
 */
public record Adapter(
    String name,
    LinkKind kind,
    @Nullable String driver,
    @Nullable String model,
    int ports,
    @Nullable Rate rate,
    @Nullable String over) {
  public static final int MAX_PORTS = 64;

  /** Begins the name of an adapter whose real name is not known: {@code hca0}. */
  public static final String UNKNOWN_STEM = "hca";

  private static final Pattern DRIVER = Pattern.compile("mlx[45]|mthca|qib|hfi1|rxe|irdma|bnxt_re");

  public Adapter(
      String name, LinkKind kind, @Nullable String driver, @Nullable String model, int ports) {
    this(name, kind, driver, model, ports, null, null);
  }

  /** What a driver calls its devices: {@code qib0}, but {@code mlx4_0}. */
  public static String deviceName(String driver, int index) {
    return driver + (driver.matches(".*\\d") ? "_" : "") + index;
  }

  /**
   * The driver that a device's name gives away, as {@code mlx5_0} does and {@code ibp5s0} does not.
   */
  public static Optional<String> driverIn(String deviceName) {
    Matcher driver = DRIVER.matcher(deviceName);
    return driver.lookingAt() ? Optional.of(driver.group()) : Optional.empty();
  }

  /** As cables and interfaces name it: {@code qib0:1}. */
  public String portName(int port) {
    return name + ":" + port;
  }

  public List<String> portNames() {
    return IntStream.rangeClosed(1, ports).mapToObj(this::portName).toList();
  }

  public boolean isRoce() {
    return kind == LinkKind.ETHERNET;
  }

  public Adapter withName(String other) {
    return new Adapter(other, kind, driver, model, ports, rate, over);
  }

  public Adapter withKind(LinkKind other) {
    return new Adapter(name, other, driver, model, ports, rate, over);
  }

  public Adapter withDriver(@Nullable String other) {
    return new Adapter(name, kind, other, model, ports, rate, over);
  }

  public Adapter withModel(@Nullable String other) {
    return new Adapter(name, kind, driver, other, ports, rate, over);
  }

  public Adapter withPorts(int other) {
    return new Adapter(name, kind, driver, model, other, rate, over);
  }

  public Adapter withRate(@Nullable Rate other) {
    return new Adapter(name, kind, driver, model, ports, other, over);
  }

  public Adapter withOver(@Nullable String other) {
    return new Adapter(name, kind, driver, model, ports, rate, other);
  }
}
