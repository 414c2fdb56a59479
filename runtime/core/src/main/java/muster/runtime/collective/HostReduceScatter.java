package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For several ranks a host, if the operation commutes or each host's ranks are consecutive. Each
 * host reduces at its leader, which holds the whole vector; so one vector leaves each host instead
 * of one for each rank.
 */
final class HostReduceScatter {
  private HostReduceScatter() {}

  static void run(Exchange x, MemorySegment in, Shares shares, MemorySegment out) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    x.among(hosts.neighbours);
    MemorySegment sum = x.room(Room.OF_HOST, x.rank() == 0 ? shares.total() : 0);
    Collectives.reduce(x, in, sum, shares.total(), 0);
    if (x.rank() == 0) {
      MemorySegment ordered = sum;
      if (!hosts.areInRankOrder) {
        ordered = x.room(Room.OF_LEADERS, shares.total());
        hosts.copyToHostOrder(x, sum, shares, ordered);
      }
      Shares ofHosts = hosts.byHost(shares, x.shares(Room.OF_LEADERS));
      Collectives.reduceScatter(x.among(hosts.leaders), ordered, ofHosts, sum);
    }
    Shares here = hosts.ofNeighbours(shares, x.shares(Room.OF_HOST), 0);
    Collectives.deal(x.among(hosts.neighbours), sum, here, out);
    x.among(all);
  }
}
