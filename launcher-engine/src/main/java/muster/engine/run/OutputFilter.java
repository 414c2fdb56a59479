package muster.engine.run;

import java.util.Set;

/**
 * Which lines of a run's output are wanted. Each part that is not empty must hold.
 *
 * @param text that a line must contain, in any letter case
 */
public record OutputFilter(
    Set<Integer> ranks, Set<String> hosts, Set<Channel> channels, String text) {
  public static final OutputFilter ALL = new OutputFilter(Set.of(), Set.of(), Set.of(), "");

  public OutputFilter {
    ranks = Set.copyOf(ranks);
    hosts = Set.copyOf(hosts);
    channels = Set.copyOf(channels);
  }

  public OutputFilter withRanks(Set<Integer> other) {
    return new OutputFilter(other, hosts, channels, text);
  }

  public OutputFilter withHosts(Set<String> other) {
    return new OutputFilter(ranks, other, channels, text);
  }

  public OutputFilter withChannels(Set<Channel> other) {
    return new OutputFilter(ranks, hosts, other, text);
  }

  public OutputFilter withText(String other) {
    return new OutputFilter(ranks, hosts, channels, other);
  }
}
