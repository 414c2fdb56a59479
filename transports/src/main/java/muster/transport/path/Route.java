package muster.transport.path;

import java.util.List;
import muster.transport.TransportKind;
import org.jspecify.annotations.Nullable;

/**
 * How one rank reaches another.
 *
 * @param transport null when nothing can carry the traffic
 * @param candidates for TCP, the interfaces to try, best first; empty where networks are unknown
 * @param ports for verbs, the ports to join; null where adapters are unknown
 * @param ruledOut why each faster transport was not taken, one phrase each
 */
public record Route(
    @Nullable TransportKind transport,
    List<Candidate> candidates,
    @Nullable PortPair ports,
    List<String> ruledOut) {

  /** The two ends of a verbs connection. */
  public record PortPair(VerbsPort from, VerbsPort to) {}

  /** A pair of interfaces that may reach each other. */
  public record Candidate(Nic from, Nic to) {
    /** Whether the traffic needs a router. */
    public boolean isRouted() {
      return !from.address().contains(to.address());
    }
  }
}
