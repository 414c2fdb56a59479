package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For several ranks a host. The leaders collect their hosts' shares, trade them and broadcast the
 * whole, so each share enters each host once. About 2 log n steps for short shares.
 */
final class HostAllGather {
  private HostAllGather() {}

  static void run(Exchange x, MemorySegment data, Shares shares) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    long ownAt = shares.offset(x.rank());
    boolean asItLies = hosts.lieInHostOrder(shares);
    MemorySegment ordered = asItLies ? data : x.room(Room.OF_HOST, shares.total());
    Shares ofHosts = hosts.byHost(shares, x.shares(Room.OF_LEADERS));
    Shares here = hosts.ofNeighbours(shares, x.shares(Room.OF_HOST), ofHosts.offset(hosts.own()));
    Collectives.gather(x.among(hosts.neighbours), data, ownAt, ordered, here, 0);
    if (x.rank() == 0) {
      x.copy(data, ownAt, ordered, here.offset(0), here.bytes(0));
      Collectives.allGather(x.among(hosts.leaders), ordered, ofHosts);
    }
    Collectives.broadcast(x.among(hosts.neighbours), ordered, 0, shares.total(), 0);
    if (!asItLies) hosts.copyFromHostOrder(x, ordered, data, shares);
    x.among(all);
  }
}
