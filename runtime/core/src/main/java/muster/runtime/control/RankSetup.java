package muster.runtime.control;

import java.util.List;
import java.util.Map;

/**
 * What a rank knows before it meets the others.
 *
 * @param hostOfRank each rank's host; ranks with equal names share memory
 * @param secret random text known only to the job's ranks
 * @param parameters the MCA parameters that the user set
 */
public record RankSetup(
    int rank, List<String> hostOfRank, String secret, Map<String, String> parameters) {
  public int size() {
    return hostOfRank.size();
  }

  public String host() {
    return hostOfRank.get(rank);
  }

  @Override
  public String toString() {
    return "rank " + rank + " of " + size() + " on " + host();
  }
}
