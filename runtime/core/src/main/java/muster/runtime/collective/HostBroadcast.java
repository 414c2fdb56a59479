package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For several ranks a host. The message goes to each leader and from there to its neighbours, so it
 * enters each host once. At most log n + 1 steps.
 */
final class HostBroadcast {
  private HostBroadcast() {}

  static void run(Exchange x, MemorySegment data, long at, long bytes, int root) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    int leader = hosts.leaderFor(root);
    if (hosts.neighbours.rank == leader) {
      Collectives.broadcast(x.amongLeaders(all, root), data, at, bytes, hosts.hostOf(root));
    }
    Collectives.broadcast(x.among(hosts.neighbours), data, at, bytes, leader);
    x.among(all);
  }
}
