package muster.engine.plan;

import java.util.Collections;
import java.util.List;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Login;

/**
 * A host that runs at least one rank.
 *
 * @param local whether it is this computer, which needs no SSH
 * @param ranks in rising order
 */
public record PlacedHost(String name, Login login, boolean local, int slots, List<Integer> ranks) {
  public PlacedHost {
    ranks = List.copyOf(ranks);
  }

  /** As {@code -H} takes it, with a slot for each of its ranks. */
  public String entry() {
    // An IPv6 address takes no count, but its mentions add up.
    return HostNames.isIpv6(name)
        ? String.join(",", Collections.nCopies(ranks.size(), name))
        : name + ":" + ranks.size();
  }
}
