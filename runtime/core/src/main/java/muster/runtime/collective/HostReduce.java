package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For several ranks a host, if the operation commutes or each host's ranks are consecutive. Each
 * host reduces at its leader, so one vector leaves each host. At most log n + 1 steps.
 */
final class HostReduce {
  private HostReduce() {}

  static void run(Exchange x, MemorySegment in, MemorySegment out, long at, long bytes, int root) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    int leader = hosts.leaderFor(root);
    boolean leads = hosts.neighbours.rank == leader;
    MemorySegment ofHost = x.room(Room.OF_HOST, leads ? bytes : 0);
    TreeReduce.run(x.among(hosts.neighbours), in, at, ofHost, 0, bytes, leader);
    if (leads) {
      TreeReduce.run(x.amongLeaders(all, root), ofHost, 0, out, at, bytes, hosts.hostOf(root));
    }
    x.among(all);
  }
}
