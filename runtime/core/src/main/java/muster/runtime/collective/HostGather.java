package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short shares and several ranks a host. Each leader collects its host's shares, so one message
 * leaves each host. At most log n + 1 steps.
 */
final class HostGather {
  private HostGather() {}

  static void run(
      Exchange x, MemorySegment in, long inAt, MemorySegment out, Shares shares, int root) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    boolean isRoot = x.rank() == root;
    int leader = hosts.leaderFor(root);
    Shares ofHosts = hosts.byHost(shares, x.shares(Room.OF_LEADERS));
    long hostAt = isRoot ? ofHosts.offset(hosts.own()) : 0;
    Shares here = hosts.ofNeighbours(shares, x.shares(Room.OF_HOST), hostAt);
    x.among(hosts.neighbours);
    if (x.rank() == leader) {
      boolean asItLies = isRoot && hosts.lieInHostOrder(shares);
      MemorySegment ordered =
          asItLies ? out : x.room(Room.OF_HOST, isRoot ? shares.total() : here.total());
      x.copy(
          isRoot ? out : in,
          isRoot ? shares.offset(root) : inAt,
          ordered,
          here.offset(leader),
          here.bytes(leader));
      Collectives.gather(x, in, inAt, ordered, here, leader);
      Collectives.gather(
          x.amongLeaders(all, root), ordered, hostAt, ordered, ofHosts, hosts.hostOf(root));
      if (isRoot && !asItLies) hosts.copyFromHostOrder(x, ordered, out, shares);
    } else {
      Collectives.gather(x, in, inAt, out, here, leader);
    }
    x.among(all);
  }
}
