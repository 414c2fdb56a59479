package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For several consecutive ranks a host. The leaders scan their hosts' totals, and each puts what
 * came before its host in front of its own operand; so only the leaders use the network. About 2
 * log n steps.
 */
final class HostScan {
  private HostScan() {}

  static void run(
      Exchange x, MemorySegment in, MemorySegment out, long at, long bytes, boolean exclusive) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    boolean leads = hosts.neighbours.rank == 0;
    MemorySegment sum = x.room(Room.OF_HOST, leads ? bytes : 0);
    MemorySegment before = x.room(Room.OF_LEADERS, leads ? bytes : 0);
    TreeReduce.run(x.among(hosts.neighbours), in, at, sum, 0, bytes, 0);
    if (leads) DoublingScan.run(x.among(hosts.leaders), sum, 0, before, 0, bytes, true);
    x.among(hosts.neighbours);
    if (leads && hosts.own() > 0) {
      x.combine(before, 0, in, at, sum, 0, bytes);
      if (exclusive) x.copy(before, 0, out, at, bytes);
      DoublingScan.run(x, sum, 0, out, at, bytes, exclusive);
    } else {
      DoublingScan.run(x, in, at, out, at, bytes, exclusive);
    }
    x.among(all);
  }
}
