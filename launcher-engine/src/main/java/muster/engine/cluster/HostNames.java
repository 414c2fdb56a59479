package muster.engine.cluster;

import java.net.Inet6Address;
import java.util.Locale;
import java.util.regex.Pattern;

/** What may name a host. Nothing that passes could be taken for an option or for shell syntax. */
public final class HostNames {
  public static final String ADVICE = "use letters, digits, dots, - and _, or an IP address";

  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.+-]{0,252}");

  private HostNames() {}

  public static boolean isValid(String name) {
    return NAME.matcher(name).matches() || isIpv6(name);
  }

  public static boolean isIpv6(String name) {
    if (name.indexOf(':') == name.lastIndexOf(':') || !name.matches("[\\p{XDigit}:.]+")) {
      return false;
    }
    try {
      Inet6Address.ofLiteral(name);
      return true;
    } catch (IllegalArgumentException notAnAddress) {
      return false;
    }
  }

  /** Equal for names that differ only in letter case, as in DNS. */
  public static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
