package muster.engine.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muster.engine.job.Job;

/**
 * Where each rank of a job runs, and how the drawn hosts will reach each other.
 *
 * @param baseFolder absolute; the job's relative paths start here
 * @param idleHosts how many of the hosts that it may use get no rank
 * @param environment the job's variables, the forwarded ones with their values
 */
public record Plan(
    Job job,
    Path baseFolder,
    List<PlacedHost> hosts,
    int idleHosts,
    Map<String, String> environment,
    Routes routes) {
  public Plan {
    hosts = List.copyOf(hosts);
    environment = Map.copyOf(environment);
  }

  public Plan(
      Job job,
      Path baseFolder,
      List<PlacedHost> hosts,
      Map<String, String> environment,
      Routes routes) {
    this(job, baseFolder, hosts, 0, environment, routes);
  }

  /** The number of ranks. */
  public int size() {
    return hosts.stream().mapToInt(host -> host.ranks().size()).sum();
  }

  /** Each rank's host, indexed by rank. */
  public List<PlacedHost> hostOfEachRank() {
    PlacedHost[] byRank = new PlacedHost[size()];
    hosts.forEach(host -> host.ranks().forEach(rank -> byRank[rank] = host));
    return List.of(byRank);
  }
}
