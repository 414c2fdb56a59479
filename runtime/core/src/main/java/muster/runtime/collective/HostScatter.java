package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short shares and several ranks a host. Each leader gets its host's shares and hands them out,
 * so one message enters each host. At most log n + 1 steps.
 */
final class HostScatter {
  private HostScatter() {}

  static void run(
      Exchange x, MemorySegment in, Shares shares, MemorySegment out, long outAt, int root) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    boolean isRoot = x.rank() == root;
    int leader = hosts.leaderFor(root);
    Shares ofHosts = hosts.byHost(shares, x.shares(Room.OF_LEADERS));
    long hostAt = isRoot ? ofHosts.offset(hosts.own()) : 0;
    Shares here = hosts.ofNeighbours(shares, x.shares(Room.OF_HOST), hostAt);
    MemorySegment ordered = in;
    if (hosts.neighbours.rank == leader) {
      if (!isRoot) {
        ordered = x.room(Room.OF_HOST, here.total());
      } else if (!hosts.lieInHostOrder(shares)) {
        ordered = x.room(Room.OF_HOST, shares.total());
        hosts.copyToHostOrder(x, in, shares, ordered);
      }
      Collectives.scatter(
          x.amongLeaders(all, root), ordered, ofHosts, ordered, hostAt, hosts.hostOf(root));
      if (!isRoot) x.copy(ordered, here.offset(leader), out, outAt, here.bytes(leader));
    }
    Collectives.scatter(x.among(hosts.neighbours), ordered, here, out, outAt, leader);
    x.among(all);
  }
}
