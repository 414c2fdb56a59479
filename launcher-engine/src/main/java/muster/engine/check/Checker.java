package muster.engine.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.catalog.Target;
import muster.engine.check.rules.BadParameter;
import muster.engine.check.rules.OpenMpiOnly;
import muster.engine.check.rules.TooFewPorts;
import muster.engine.check.rules.UncheckedTarget;
import muster.engine.check.rules.UndrawnHost;
import muster.engine.check.rules.UnknownParameter;
import muster.engine.check.rules.Unreachable;
import muster.engine.check.rules.UnsetVariable;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.plan.Plan;
import muster.engine.plan.Planner;

/** Plans a job and runs every rule on it. It uses no network and does not look at the program. */
public final class Checker {
  public static final List<Rule> RULES =
      List.of(
          new UnknownParameter(),
          new BadParameter(),
          new Unreachable(),
          new TooFewPorts(),
          new UnsetVariable(),
          new OpenMpiOnly(),
          new UndrawnHost(),
          new UncheckedTarget());

  private Checker() {}

  public static Report check(Cluster cluster, Job job, Path baseFolder) {
    List<Finding> findings = new ArrayList<>();
    Plan plan = null;
    try {
      plan = Planner.plan(cluster, job, baseFolder);
    } catch (FindingException e) {
      findings.addAll(e.findings());
    }
    for (Rule rule : RULES) {
      findings.addAll(rule.check(job));
      if (plan != null) findings.addAll(rule.check(plan, cluster));
    }
    return new Report(findings, plan);
  }

  /** The findings on one name and its value, whatever the hosts and the other parameters. */
  public static List<Finding> checkParameter(Target target, String name, String value) {
    Job job = Job.builder().target(target.word()).parameters(Map.of(name, value)).build();
    return RULES.stream().flatMap(rule -> rule.check(job).stream()).toList();
  }

  /** The findings on a drawing alone. */
  public static List<Finding> checkCluster(Cluster cluster) {
    return check(cluster, Job.builder().build(), Path.of("")).findings();
  }

  /** What the rule of this id looks for; empty for a finding that no rule makes. */
  public static Optional<String> explanation(String id) {
    return RULES.stream().filter(rule -> rule.id().equals(id)).map(Rule::explanation).findFirst();
  }

  /** Also refuses what may be checked but not started. */
  public static Report checkForLaunch(Cluster cluster, Job job, Path baseFolder) {
    return check(cluster, job, baseFolder).with(obstacles(job));
  }

  static List<Finding> obstacles(Job job) {
    List<Finding> obstacles = new ArrayList<>();
    if (job.command().isEmpty()) {
      obstacles.add(
          Finding.error(
              "no-program",
              "the job has no program",
              "name one, such as app.jar, Main.java or java -cp classes Main"));
    }
    if (!job.target().equals(Job.EMBEDDED)) {
      obstacles.add(
          Finding.error(
              "cannot-launch-target",
              "Muster launches only its own runtime, not " + job.target(),
              "use --target embedded"));
    }
    return obstacles;
  }
}
