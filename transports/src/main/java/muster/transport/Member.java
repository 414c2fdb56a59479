package muster.transport;

import java.util.Arrays;
import java.util.List;
import muster.transport.guest.Porch;
import muster.transport.param.Parameters;
import muster.transport.path.Detours;

/** A rank's place in its job. The secret is what proves to the others that it belongs. */
public record Member(
    int rank, List<String> hostOfRank, String secret, Parameters parameters, Detours detours) {
  public Member(int rank, List<String> hostOfRank, String secret, Parameters parameters) {
    this(rank, hostOfRank, secret, parameters, Detours.NONE);
  }

  public int size() {
    return hostOfRank.size();
  }

  /** Equal for the ranks of one world, and no secret. */
  public long worldId() {
    return Porch.digest(secret);
  }

  public String host() {
    return hostOfRank.get(rank);
  }

  public String hostOf(int peer) {
    return hostOfRank.get(peer);
  }

  public boolean sharesHostWith(int peer) {
    return hostOf(peer).equals(host());
  }

  /** The ranks of this host, this one included, in rising order. */
  public int[] neighbours() {
    int[] ranks = new int[size()];
    int count = 0;
    for (int peer = 0; peer < ranks.length; peer++) {
      if (sharesHostWith(peer)) ranks[count++] = peer;
    }
    return Arrays.copyOf(ranks, count);
  }

  @Override
  public String toString() {
    return "rank " + rank + " on " + host();
  }
}
