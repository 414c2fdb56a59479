package muster.engine.plan;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import muster.transport.path.PathChooser;

/** Plans a job. It reads the job's hostfile, and touches no network. */
public final class Planner {
  private Planner() {}

  /** Throws FindingException if the ranks cannot be placed. */
  public static Plan plan(Cluster cluster, Job job, Path baseFolder) {
    return plan(cluster, job, baseFolder, ThisComputer.current());
  }

  public static Plan plan(Cluster cluster, Job job, Path baseFolder, ThisComputer computer) {
    List<PlacedHost> hosts =
        Placement.of(job, new Candidates(cluster, computer).of(job, baseFolder));
    return new Plan(
        job,
        baseFolder.toAbsolutePath(),
        hosts,
        environment(job, computer),
        routes(cluster, job, hosts));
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

  private static Routes routes(Cluster cluster, Job job, List<PlacedHost> hosts) {
    try {
      return RouteFinder.find(cluster, hosts, new PathChooser(Parameters.of(job.parameters())));
    } catch (ParameterException reportedByItsRule) {
      return Routes.NONE;
    }
  }
}
