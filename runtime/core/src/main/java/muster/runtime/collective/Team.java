package muster.runtime.collective;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ranks that run an algorithm together, and how they are spread over the hosts. */
public final class Team {
  /** The rank, in a team, of one who only talks to it. */
  static final int OUTSIDE = -1;

  final int[] jobRanks;
  final int rank;
  private final @Nullable Hosts hosts;

  Team(int[] jobRanks, int rank, @Nullable Hosts hosts) {
    this.jobRanks = jobRanks;
    this.rank = rank;
    this.hosts = hosts;
  }

  /** Given the name of each rank's host. */
  public static Team of(int[] jobRanks, int rank, String[] hostNames) {
    Map<String, Integer> numbers = new HashMap<>();
    int[] hostOf = new int[jobRanks.length];
    for (int i = 0; i < hostOf.length; i++) {
      Integer known = numbers.putIfAbsent(hostNames[i], numbers.size());
      hostOf[i] = known == null ? numbers.size() - 1 : known;
    }
    int count = numbers.size();
    boolean isFlat = count == 1 || count == jobRanks.length;
    return new Team(jobRanks, rank, isFlat ? null : new Hosts(jobRanks, rank, hostOf, count));
  }

  /** The other group of an intercommunicator. */
  public static Team remote(int[] jobRanks) {
    return new Team(jobRanks, OUTSIDE, null);
  }

  /** Whether there are several hosts, and some have several of the ranks. */
  boolean isMixed() {
    return hosts != null;
  }

  /** Only a mixed team has them. */
  Hosts hosts() {
    return Objects.requireNonNull(hosts);
  }

  /** For messages about errors. OUTSIDE if it is not a member. */
  int rankOf(int jobRank) {
    for (int member = 0; member < jobRanks.length; member++) {
      if (jobRanks[member] == jobRank) return member;
    }
    return OUTSIDE;
  }
}
