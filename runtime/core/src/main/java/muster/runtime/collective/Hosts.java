package muster.runtime.collective;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * A team's ranks host by host. Hosts are numbered by their lowest ranks, and "host order" lists the
 * ranks of host 0, then those of host 1, and so on. A host's leader speaks for it on the network:
 * its lowest rank, or the root of the call if that is there.
 */
final class Hosts {
  /** The ranks of this rank's host. */
  final Team neighbours;

  /** The lowest rank of each host. Its rank is the number of this rank's host. */
  final Team leaders;

  /** Whether host order is rank order. */
  final boolean areInRankOrder;

  final int mostRanks;

  private final int[] hostOf;
  private final int[] inHostOrder;

  /** Where each host starts in host order, and where the last ends. */
  private final int[] starts;

  Hosts(int[] jobRanks, int rank, int[] hostOf, int count) {
    this.hostOf = hostOf;
    starts = new int[count + 1];
    for (int host : hostOf) starts[host + 1]++;
    int most = 0;
    for (int host = 0; host < count; host++) {
      most = Math.max(most, starts[host + 1]);
      starts[host + 1] += starts[host];
    }
    mostRanks = most;
    inHostOrder = new int[hostOf.length];
    int[] next = starts.clone();
    boolean ordered = true;
    for (int member = 0; member < hostOf.length; member++) {
      ordered &= next[hostOf[member]] == member;
      inHostOrder[next[hostOf[member]]++] = member;
    }
    areInRankOrder = ordered;

    int own = hostOf[rank];
    int[] here = new int[size(own)];
    for (int place = 0; place < here.length; place++) here[place] = jobRanks[rank(own, place)];
    neighbours = new Team(here, placeOf(rank), null);
    int[] lowest = new int[count];
    for (int host = 0; host < count; host++) lowest[host] = jobRanks[rank(host, 0)];
    leaders = new Team(lowest, own, null);
  }

  int count() {
    return starts.length - 1;
  }

  int own() {
    return leaders.rank;
  }

  int hostOf(int rank) {
    return hostOf[rank];
  }

  int size(int host) {
    return starts[host + 1] - starts[host];
  }

  int rank(int host, int place) {
    return inHostOrder[starts[host] + place];
  }

  /** The place of this host's leader among the neighbours. */
  int leaderFor(int root) {
    return hostOf[root] == own() ? placeOf(root) : 0;
  }

  private int placeOf(int rank) {
    int host = hostOf[rank];
    return Arrays.binarySearch(inHostOrder, starts[host], starts[host + 1], rank) - starts[host];
  }

  /** Whether the memory that these shares describe can be worked on as it lies. */
  boolean lieInHostOrder(Shares shares) {
    return areInRankOrder && shares.arePacked();
  }

  /** Fills a table with one share for each host: those of its ranks together. */
  Shares byHost(Shares shares, Shares table) {
    if (shares.areEqual() && mostRanks * count() == hostOf.length) {
      return table.equal(count(), mostRanks * shares.bytes(0), 0);
    }
    table.varying(count(), 0);
    for (int host = 0; host < count(); host++) {
      long bytes = 0;
      for (int place = 0; place < size(host); place++) bytes += shares.bytes(rank(host, place));
      table.add(bytes);
    }
    return table;
  }

  /** Fills a table with the shares of this host's ranks, packed from an offset on. */
  Shares ofNeighbours(Shares shares, Shares table, long from) {
    int ranks = size(own());
    table.varying(ranks, from);
    for (int place = 0; place < ranks; place++) table.add(shares.bytes(rank(own(), place)));
    return table;
  }

  void copyToHostOrder(Exchange x, MemorySegment from, Shares shares, MemorySegment ordered) {
    long at = 0;
    for (int rank : inHostOrder) {
      x.copy(from, shares.offset(rank), ordered, at, shares.bytes(rank));
      at += shares.bytes(rank);
    }
  }

  void copyFromHostOrder(Exchange x, MemorySegment ordered, MemorySegment to, Shares shares) {
    long at = 0;
    for (int rank : inHostOrder) {
      x.copy(ordered, at, to, shares.offset(rank), shares.bytes(rank));
      at += shares.bytes(rank);
    }
  }
}
