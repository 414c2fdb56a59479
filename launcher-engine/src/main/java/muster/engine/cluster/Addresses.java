package muster.engine.cluster;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Drawn addresses such as {@code 10.1.0.7/24}. No name is ever looked up. */
public final class Addresses {
  private static final Pattern FORM =
      Pattern.compile("(\\d+\\.\\d+\\.\\d+\\.\\d+|[^:]*:.*)/\\d{1,3}");

  private Addresses() {}

  /** The subnet, {@code 10.1.0.0/24}; empty if the text is not an address with a prefix length. */
  public static Optional<String> subnetOf(String address) {
    if (!FORM.matcher(address).matches()) return Optional.empty();
    int slash = address.lastIndexOf('/');
    int prefix = Integer.parseInt(address.substring(slash + 1));
    try {
      byte[] bytes = InetAddress.ofLiteral(address.substring(0, slash)).getAddress();
      if (prefix > bytes.length * 8) return Optional.empty();
      for (int bit = prefix; bit < bytes.length * 8; bit++) {
        bytes[bit / 8] &= (byte) ~(0x80 >> (bit % 8));
      }
      return Optional.of(InetAddress.getByAddress(bytes).getHostAddress() + "/" + prefix);
    } catch (IllegalArgumentException | UnknownHostException notAnAddress) {
      return Optional.empty();
    }
  }
}
