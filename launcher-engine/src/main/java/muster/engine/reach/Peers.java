package muster.engine.reach;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Whom each host calls. Each begins with its successor, so that no host is called by all at once.
 */
public final class Peers {
  /** The most peers in a sample. */
  public static final int SAMPLE = 32;

  private final List<String> hosts;
  private final SortedSet<Integer> distances = new TreeSet<>();

  private Peers(List<String> hosts) {
    this.hosts = hosts;
  }

  public static Peers all(List<String> hosts) {
    Peers peers = new Peers(hosts);
    for (int distance = 1; distance < hosts.size(); distance++) peers.distances.add(distance);
    return peers;
  }

  /** All, or else hosts spread evenly from the next one to the farthest, in both directions. */
  public static Peers sample(List<String> hosts) {
    if (hosts.size() <= SAMPLE + 1) return all(hosts);
    Peers peers = new Peers(hosts);
    for (int step = 0; step < SAMPLE / 2; step++) {
      int distance = 1 + step * hosts.size() / SAMPLE;
      peers.distances.addAll(List.of(distance, hosts.size() - distance));
    }
    return peers;
  }

  /** The peers of the host at this position. */
  public List<String> of(int position) {
    List<String> peers = new ArrayList<>();
    for (int distance : distances) peers.add(hosts.get((position + distance) % hosts.size()));
    return peers;
  }

  boolean isSample() {
    return distances.size() < hosts.size() - 1;
  }
}
