package muster.engine.plan;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.transport.param.ParameterException;

/** Plans a job. It reads the job's hostfile, and touches no network. */
public final class Planner {
  private Planner() {}

  /** Throws FindingException if the ranks cannot be placed. */
  public static Plan plan(Cluster cluster, Job job, Path baseFolder) {
    return plan(cluster, job, baseFolder, ThisComputer.current());
  }

  public static Plan plan(Cluster cluster, Job job, Path baseFolder, ThisComputer computer) {
    return plan(new Site(cluster), job, baseFolder, computer);
  }

  public static Plan plan(Site site, Job job, Path baseFolder, ThisComputer computer) {
    List<Candidate> candidates = new Candidates(site, computer).of(job, baseFolder);
    List<PlacedHost> hosts = Placement.of(job, candidates);
    return new Plan(
        job,
        baseFolder.toAbsolutePath(),
        hosts,
        candidates.size() - hosts.size(),
        environment(job, computer),
        finder(site, job, hosts).map(RouteFinder::routes).orElse(Routes.NONE));
  }

  /** Whether the job's parameters would give every pair of these hosts' ranks a path. */
  public static boolean connects(Site site, Job job, List<PlacedHost> hosts) {
    return finder(site, job, hosts).filter(RouteFinder::connectsAll).isPresent();
  }

  static List<PlacedHost> place(Site site, Job job, Path baseFolder, ThisComputer computer) {
    return Placement.of(job, new Candidates(site, computer).of(job, baseFolder));
  }

  private static Map<String, String> environment(Job job, ThisComputer computer) {
    Map<String, String> environment = new HashMap<>();
    for (String name : job.forwardedVariables()) {
      String value = computer.environment().get(name);
      if (value != null) environment.put(name, value);
    }
    environment.putAll(job.environment());
    return environment;
  }

  private static Optional<RouteFinder> finder(Site site, Job job, List<PlacedHost> hosts) {
    try {
      return Optional.of(new RouteFinder(site, job, hosts));
    } catch (ParameterException reportedByItsRule) {
      return Optional.empty();
    }
  }
}
