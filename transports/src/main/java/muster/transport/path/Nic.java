package muster.transport.path;

import java.util.List;
import muster.transport.Cidr;
import org.jspecify.annotations.Nullable;

/**
 * One address of one interface.
 *
 * @param megabits the link's rate, or 0 when unknown
 * @param segment equal for interfaces that cables and switches join; null where cabling is unknown
 */
public record Nic(String name, Cidr address, int megabits, @Nullable String segment) {
  public static final Nic LOOPBACK = new Nic("lo", Cidr.LOOPBACK, 0, null);

  private static final List<String> HOST_ONLY_PREFIXES =
      List.of("docker", "virbr", "br-", "podman", "cni", "lxcbr", "lxdbr", "vboxnet", "vmnet");

  /** Container and virtual-machine bridges usually lead nowhere, so they are tried last. */
  public boolean looksHostOnly() {
    for (String prefix : HOST_ONLY_PREFIXES) {
      if (name.startsWith(prefix)) return true;
    }
    return false;
  }

  boolean mayBeCabledTo(Nic other) {
    return segment == null || other.segment == null || segment.equals(other.segment);
  }
}
