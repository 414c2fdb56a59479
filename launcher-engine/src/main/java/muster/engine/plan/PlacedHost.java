package muster.engine.plan;

import java.util.List;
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

  /** As {@code -H} takes it. */
  public String entry() {
    return (name.contains(":") ? "[" + name + "]" : name) + ":" + slots;
  }
}
