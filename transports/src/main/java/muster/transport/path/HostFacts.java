package muster.transport.path;

import java.util.List;

/**
 * What is known of a host, from the drawing or from the host itself.
 *
 * @param nics the addresses that are up; loopback is taken for granted
 * @param networksKnown false for a host that is known by its name alone
 */
public record HostFacts(String name, List<Nic> nics, boolean networksKnown, List<VerbsPort> ports) {
  /** A host with no verbs adapter. */
  public HostFacts(String name, List<Nic> nics, boolean networksKnown) {
    this(name, nics, networksKnown, List.of());
  }

  public static HostFacts unknown(String name) {
    return new HostFacts(name, List.of(), false);
  }

  boolean hasAddress(Nic other) {
    for (Nic nic : nics) {
      if (nic.address().address() == other.address().address()) return true;
    }
    return false;
  }
}
