package muster.engine.importing;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.cluster.HostNames;
import org.jspecify.annotations.Nullable;

/**
 * What an InfiniBand adapter's node description says: {@code node01 HCA-1} or {@code gpu1 mlx5_0}.
 *
 * @param device the kernel's name for the adapter, where the description gives it
 * @param index among its host's adapters, from 0
 */
record Description(String host, @Nullable String device, int index) {
  private static final Pattern NUMBERED = Pattern.compile("(?i)HCA[-_]?(\\d{1,3})");
  private static final Pattern DEVICE =
      Pattern.compile("(?:mlx[45]|hfi1)_\\w+|(?:mthca|qib|ipath|ehca)\\d+|ib[ops]\\w+");
  private static final Pattern FACTORY =
      Pattern.compile(
          "(?i)Mellanox|NVIDIA|QLogic|Voltaire|ConnectX|InfiniHost|Infini(?:band|scale)|Technologies");
  private static final Pattern UNSET =
      Pattern.compile("(?i)localhost(?:\\..*)?|HCA-\\d+|mlx[45]_\\d+");
  private static final Pattern MANAGED = Pattern.compile("MF\\d+;([^:]+):[^/]*+(?:/([LS]\\d+))?.*");
  private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)\\d{1,3}$");

  /** Empty for one that still has its maker's text, or was set before its host had a name. */
  static Optional<Description> ofAdapter(String text) {
    List<String> words = List.of(text.strip().split(" ", -1));
    String host = words.getFirst();
    if (!HostNames.isValid(host) || UNSET.matcher(host).matches()) return Optional.empty();
    String second = words.size() > 1 ? words.get(1) : "";
    Matcher numbered = NUMBERED.matcher(second);
    if (numbered.matches()) {
      return Optional.of(
          new Description(host, null, Math.max(0, Integer.parseInt(numbered.group(1)) - 1)));
    }
    if (DEVICE.matcher(second).matches()) {
      return Optional.of(new Description(host, second, indexIn(second)));
    }
    boolean isName = words.size() == 1 || (words.size() == 2 && !FACTORY.matcher(text).find());
    return isName ? Optional.of(new Description(host, null, 0)) : Optional.empty();
  }

  /** {@code leaf} for {@code MF0;leaf:SX6036/U1}, and {@code core-L01} for a director's board. */
  static Optional<String> ofSwitch(String text) {
    Matcher managed = MANAGED.matcher(text.strip());
    String name = text;
    if (managed.matches()) {
      name = managed.group(1) + (managed.group(2) == null ? "" : "-" + managed.group(2));
    } else if (text.strip().contains(" ") && FACTORY.matcher(text).find()) {
      return Optional.empty();
    }
    return Optional.of(name.strip().replaceAll("[/\\p{C}]", "-")).filter(each -> !each.isBlank());
  }

  static boolean isManagedSwitch(String text) {
    return MANAGED.matcher(text.strip()).matches();
  }

  /** The number that ends a device's name, or 0. */
  static int indexIn(String device) {
    Matcher number = LAST_NUMBER.matcher(device);
    return number.find() ? Integer.parseInt(number.group()) : 0;
  }
}
