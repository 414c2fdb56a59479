package muster.runtime.collective;

/**
 * For several ranks a host. Each host gathers at its leader, and only the h leaders meet over the
 * network. At most 2 log n steps.
 */
final class HostBarrier {
  private HostBarrier() {}

  static void run(Exchange x) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    TreeBarrier.arrive(x.among(hosts.neighbours));
    if (x.rank() == 0) Collectives.barrier(x.among(hosts.leaders));
    TreeBarrier.release(x.among(hosts.neighbours));
    x.among(all);
  }
}
