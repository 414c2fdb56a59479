package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For several ranks a host, if the operation commutes or each host's ranks are consecutive. Each
 * host reduces at its leader, and only the leaders use the network. About 2 log n steps.
 */
final class HostAllReduce {
  private HostAllReduce() {}

  static void run(Exchange x, MemorySegment in, MemorySegment out, long at, long bytes) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    TreeReduce.run(x.among(hosts.neighbours), in, at, out, at, bytes, 0);
    if (x.rank() == 0) Collectives.allReduce(x.among(hosts.leaders), out, out, at, bytes);
    TreeBroadcast.run(x.among(hosts.neighbours), out, at, bytes, 0);
    x.among(all);
  }
}
