package muster.engine.history;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.project.Project;
import muster.engine.run.Fingerprint;
import muster.engine.run.Run;

/**
 * What to check and launch so that a run happens again, with each rank on the host that it had.
 *
 * @param findings warnings of variables whose values could not be found again
 */
public record Rerun(Cluster cluster, Job job, Path baseFolder, List<Finding> findings) {
  /** The open project lends its drawing, and the values of variables, which no record holds. */
  public static Rerun of(Run run, Project open) {
    return of(run, open, System.getenv());
  }

  static Rerun of(Run run, Project open, Map<String, String> environment) {
    Plan plan = run.plan();
    List<Map<String, String>> sources = new ArrayList<>(List.of(plan.environment(), environment));
    open.jobs().forEach(saved -> sources.add(saved.environment()));
    Map<String, String> values = new LinkedHashMap<>();
    run.variables()
        .forEach((name, print) -> {
          for (Map<String, String> source : sources) {
            String value = source.get(name);
            if (value != null && Fingerprint.of(value).equals(print)) {
              values.putIfAbsent(name, value);
            }
          }
        });
    List<String> lost = new ArrayList<>(plan.job().forwardedVariables());
    lost.removeAll(values.keySet());
    Job job =
        plan.job().toBuilder()
            .ranks(plan.size())
            .hosts(plan.hosts().stream().map(PlacedHost::entry).toList())
            .hostfile(null)
            .environment(values)
            .forwardedVariables(lost)
            .build();
    List<Finding> findings = lost.stream().map(Rerun::lostValue).toList();
    return new Rerun(cluster(plan, open.cluster()), job, plan.baseFolder(), findings);
  }

  private static Cluster cluster(Plan plan, Cluster drawn) {
    Map<String, Host> hosts = new LinkedHashMap<>();
    drawn.hosts().forEach(host -> hosts.put(host.name(), host));
    for (PlacedHost placed : plan.hosts()) {
      String name = placed.name();
      hosts.put(name, hosts.getOrDefault(name, Host.named(name)).withLogin(placed.login()));
    }
    return new Cluster(drawn.switches(), List.copyOf(hosts.values()), drawn.cables());
  }

  private static Finding lostValue(String name) {
    return Finding.warning(
        "variable-not-recorded",
        "the value that " + name + " had is not recorded, and is not the one set here",
        "set it as it was in Muster's environment, or in a saved job");
  }
}
