package muster.engine.template;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import muster.engine.cluster.Addresses;
import muster.engine.text.Words;

/**
 * Addresses counted up from a first one, within its subnet. What cannot be done is refused with an
 * IllegalArgumentException in the user's terms.
 */
public record AddressRun(InetAddress first, int prefixLength) {
  private static final int USUAL_IPV4_PREFIX = 24;
  private static final int USUAL_IPV6_PREFIX = 64;

  /** Reads {@code 10.1.0.1/24}. With no prefix length, it takes /24, or /64 for IPv6. */
  public static AddressRun parse(String text) {
    int usual = text.contains(":") ? USUAL_IPV6_PREFIX : USUAL_IPV4_PREFIX;
    String full = text.contains("/") ? text : text + "/" + usual;
    if (Addresses.subnetOf(full).isEmpty()) {
      throw new IllegalArgumentException(
          Words.shown(text) + " is not an address; write it like 10.1.0.1/24");
    }
    int slash = full.lastIndexOf('/');
    return new AddressRun(
        InetAddress.ofLiteral(full.substring(0, slash)),
        Integer.parseInt(full.substring(slash + 1)));
  }

  /** Passes over the subnet's own address, so that 10.1.0.0/24 begins at 10.1.0.1. */
  public AddressRun fromFirstUsable() {
    return reservesEnds() && offset().signum() == 0 ? plus(1) : this;
  }

  /** The first {@code count} addresses, each with the prefix length. */
  public List<String> take(int count) {
    if (!fits(count)) {
      throw new IllegalArgumentException(
          "%s has room for %s from %s, not %d; start lower or widen the subnet"
              .formatted(subnet(), Words.count(room().longValue(), "host"), bare(), count));
    }
    List<String> addresses = new ArrayList<>();
    for (int at = 0; at < count; at++) addresses.add(plus(at).toString());
    return addresses;
  }

  public boolean fits(int count) {
    return room().compareTo(BigInteger.valueOf(count)) >= 0;
  }

  public String subnet() {
    return Addresses.subnetOf(toString()).orElseThrow();
  }

  /** The first address with no prefix length, spelt the same however it was typed. */
  public String bare() {
    return first.getHostAddress().replaceFirst("(^|:)0(:0)+(:|$)", "::");
  }

  /** Its place in the subnet. */
  BigInteger offset() {
    return number().mod(size());
  }

  public AddressRun plus(int steps) {
    byte[] bytes = first.getAddress();
    BigInteger next = number().add(BigInteger.valueOf(steps));
    for (int at = 0; at < bytes.length; at++) {
      bytes[bytes.length - 1 - at] = next.shiftRight(at * Byte.SIZE).byteValue();
    }
    try {
      return new AddressRun(InetAddress.getByAddress(bytes), prefixLength);
    } catch (UnknownHostException wrongLength) {
      throw new IllegalStateException(wrongLength);
    }
  }

  @Override
  public String toString() {
    return bare() + "/" + prefixLength;
  }

  private BigInteger room() {
    BigInteger left = size().subtract(offset());
    return reservesEnds() ? left.subtract(BigInteger.ONE) : left;
  }

  /** The lowest and the highest address are not a host's, except on a point-to-point link. */
  private boolean reservesEnds() {
    return size().compareTo(BigInteger.TWO) > 0;
  }

  private BigInteger number() {
    return new BigInteger(1, first.getAddress());
  }

  private BigInteger size() {
    return BigInteger.ONE.shiftLeft(first.getAddress().length * Byte.SIZE - prefixLength);
  }
}
