package muster.transport.path;

import muster.transport.Cidr;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a port's table of global identifiers. On InfiniBand the high half names the subnet;
 * on RoCE the whole is an IPv6 address, or an IPv4 address mapped into one.
 *
 * @param routable whether it is RoCE v2, which travels in UDP
 * @param ipv4 the mapped address with its interface's prefix, if it is one
 */
public record Gid(int index, long high, long low, boolean routable, @Nullable Cidr ipv4) {
  /** The subnet of every InfiniBand fabric whose manager was not told otherwise. */
  public static final long DEFAULT_PREFIX = 0xfe80L << 48;

  boolean isLinkLocal() {
    return high == DEFAULT_PREFIX;
  }
}
