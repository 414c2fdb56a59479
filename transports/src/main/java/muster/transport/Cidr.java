package muster.transport;

import java.util.Optional;

/** An IPv4 address with the length of its subnet's prefix, as in 10.1.0.3/24. */
public record Cidr(int address, int prefixLength) {
  public static final Cidr LOOPBACK = new Cidr(0x7f000001, 8);

  /** Reads {@code a.b.c.d/n}, and nothing else. */
  public static Optional<Cidr> parse(String text) {
    int slash = text.indexOf('/');
    if (slash < 0) return Optional.empty();
    String[] octets = text.substring(0, slash).split("\\.", -1);
    int prefixLength = decimal(text.substring(slash + 1), 32);
    if (octets.length != 4 || prefixLength < 0) return Optional.empty();
    int address = 0;
    for (String octet : octets) {
      int value = decimal(octet, 255);
      if (value < 0) return Optional.empty();
      address = address << 8 | value;
    }
    return Optional.of(new Cidr(address, prefixLength));
  }

  private static int decimal(String digits, int max) {
    int value = 0;
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      value = value * 10 + digit - '0';
      if (digit < '0' || digit > '9' || value > max) return -1;
    }
    return digits.isEmpty() ? -1 : value;
  }

  /** This address with its host bits cleared. */
  public Cidr subnet() {
    return new Cidr(address & mask(), prefixLength);
  }

  public boolean contains(Cidr other) {
    return ((address ^ other.address) & mask()) == 0;
  }

  public boolean isLoopback() {
    return LOOPBACK.contains(this);
  }

  /** The address alone, as in 10.1.0.3. */
  public String dotted() {
    return (address >>> 24)
        + "."
        + (address >> 16 & 255)
        + "."
        + (address >> 8 & 255)
        + "."
        + (address & 255);
  }

  private int mask() {
    return (int) (-1L << (32 - prefixLength));
  }

  @Override
  public String toString() {
    return dotted() + "/" + prefixLength;
  }
}
