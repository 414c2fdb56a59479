package muster.engine.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import muster.engine.catalog.Target;
import muster.engine.check.rules.BadFilter;
import muster.engine.check.rules.BadParameter;
import muster.engine.check.rules.BondMember;
import muster.engine.check.rules.ControlNetwork;
import muster.engine.check.rules.DeadEndInterface;
import muster.engine.check.rules.DuplicateAddress;
import muster.engine.check.rules.ExcludeByPrefix;
import muster.engine.check.rules.FilterLeavesNothing;
import muster.engine.check.rules.FilterOverridden;
import muster.engine.check.rules.HostsWithHostfile;
import muster.engine.check.rules.IgnoredSource;
import muster.engine.check.rules.IncludeWithExclude;
import muster.engine.check.rules.InfinibandSkipped;
import muster.engine.check.rules.LayerIgnoresBtl;
import muster.engine.check.rules.ListGrammar;
import muster.engine.check.rules.LoopbackAllowed;
import muster.engine.check.rules.MissingComponent;
import muster.engine.check.rules.MissingSelf;
import muster.engine.check.rules.MixedAdapters;
import muster.engine.check.rules.NeedsRouter;
import muster.engine.check.rules.OctalNumber;
import muster.engine.check.rules.OpenMpiHostfile;
import muster.engine.check.rules.OpenMpiOnly;
import muster.engine.check.rules.PartlyOnFabric;
import muster.engine.check.rules.PortFilter;
import muster.engine.check.rules.PrivilegedPort;
import muster.engine.check.rules.SeveralPrograms;
import muster.engine.check.rules.SplitBond;
import muster.engine.check.rules.SplitSubnet;
import muster.engine.check.rules.SubnetByName;
import muster.engine.check.rules.TooFewPorts;
import muster.engine.check.rules.TransportOff;
import muster.engine.check.rules.UcxWithoutDevice;
import muster.engine.check.rules.UncabledPort;
import muster.engine.check.rules.UndrawnHost;
import muster.engine.check.rules.UnevenMtu;
import muster.engine.check.rules.UnknownComponent;
import muster.engine.check.rules.UnknownParameter;
import muster.engine.check.rules.UnmatchedEntry;
import muster.engine.check.rules.Unreachable;
import muster.engine.check.rules.UnsetVariable;
import muster.engine.check.rules.WidePrefix;
import muster.engine.check.rules.WrongVersion;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.job.Settings;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.plan.Planner;
import muster.engine.plan.Routes;
import muster.engine.plan.Site;
import muster.engine.plan.ThisComputer;

/** Plans a job and runs every rule on it. It uses no network and does not look at the program. */
public final class Checker {
  /** Causes come before their effects, since an error in the choice of network ends the search. */
  public static final List<Rule> RULES =
      List.of(
          new UnknownParameter(),
          new WrongVersion(),
          new BadParameter(),
          new OctalNumber(),
          new ListGrammar(),
          new UnknownComponent(),
          new MissingComponent(),
          new MissingSelf(),
          new BadFilter(),
          new WidePrefix(),
          new IncludeWithExclude(),
          new IgnoredSource(),
          new TransportOff(),
          new PrivilegedPort(),
          new OpenMpiOnly(),
          new HostsWithHostfile(),
          new OpenMpiHostfile(),
          new SeveralPrograms(),
          new UnsetVariable(),
          new UndrawnHost(),
          new DuplicateAddress(),
          new SplitBond(),
          new BondMember(),
          new ExcludeByPrefix(),
          new FilterLeavesNothing(),
          new PortFilter(),
          new UcxWithoutDevice(),
          new InfinibandSkipped(),
          new Unreachable(),
          new ControlNetwork(),
          new TooFewPorts(),
          new LayerIgnoresBtl(),
          new FilterOverridden(),
          new UnmatchedEntry(),
          new SubnetByName(),
          new LoopbackAllowed(),
          new DeadEndInterface(),
          new SplitSubnet(),
          new NeedsRouter(),
          new UnevenMtu(),
          new MixedAdapters(),
          new PartlyOnFabric(),
          new UncabledPort());

  private static final Pattern STEERS_PATHS =
      Pattern.compile("btl|pml|mtl|btl_\\w+_if_\\w+|btl_openib_allow_ib");

  private Checker() {}

  public static Report check(Cluster cluster, Job job, Path baseFolder) {
    Site site = new Site(cluster);
    ThisComputer computer = ThisComputer.current();
    Function<Job, Report> checker = each -> check(site, each, baseFolder, computer);
    return FollowUps.addTo(checker.apply(job), checker);
  }

  private static Report check(Site site, Job job, Path baseFolder, ThisComputer computer) {

    Settings settings = new Settings(job);
    List<Finding> findings = check(settings);

    Plan plan;
    try {
      plan = Planner.plan(site, job, baseFolder, computer);
    } catch (FindingException e) {
      findings.addAll(0, e.findings());
      return new Report(findings, null);
    }
    Scene scene = new Scene(site, plan, settings, false);

    for (Rule rule : RULES) {
      boolean explained = findings.stream().anyMatch(Checker::spoilsPaths);
      if (!explained || !rule.readsPaths()) rule.check(scene, findings);
    }
    return new Report(findings, plan);
  }

  /** Also refuses what may be checked but not started. */
  public static Report checkForLaunch(Cluster cluster, Job job, Path baseFolder) {
    return check(cluster, job, baseFolder).with(obstacles(job));
  }

  /** The findings on one name and its value, whatever the hosts and the other parameters. */
  public static List<Finding> checkParameter(Target target, String name, String value) {
    return check(
        new Settings(Job.builder().target(target.word()).parameters(Map.of(name, value)).build()));
  }

  /** The findings on a drawing alone. */
  public static List<Finding> checkCluster(Cluster cluster) {
    if (cluster.hosts().isEmpty()) return List.of();
    Site site = new Site(cluster);
    Job job = Job.builder().build();
    List<PlacedHost> hosts =
        cluster.hosts().stream()
            .map(host -> new PlacedHost(host.name(), host.login(), false, 1, List.of(0)))
            .toList();
    Scene scene =
        new Scene(
            site,
            new Plan(job, Path.of(""), hosts, Map.of(), Routes.NONE),
            new Settings(job),
            true);
    List<Finding> findings = new ArrayList<>();
    RULES.stream().filter(Rule::concernsDrawing).forEach(rule -> rule.check(scene, findings));
    return new Report(findings, null).findings();
  }

  /** What the rule of this id looks for; empty for a finding that no rule makes. */
  public static Optional<String> explanation(String id) {
    return RULES.stream().filter(rule -> rule.id().equals(id)).map(Rule::explanation).findFirst();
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
                  "use --target embedded")
              .with(
                  Remedy.ofJob(
                      "--target embedded", each -> each.toBuilder().target(Job.EMBEDDED).build())));
    }
    return obstacles;
  }

  private static List<Finding> check(Settings settings) {
    List<Finding> findings = new ArrayList<>();
    RULES.forEach(rule -> rule.check(settings, findings));
    return findings;
  }

  private static boolean spoilsPaths(Finding finding) {
    String parameter = finding.parameter();
    return finding.isError()
        && (parameter == null
            ? List.of(DuplicateAddress.ID, Unreachable.ID).contains(finding.id())
            : STEERS_PATHS.matcher(parameter).matches());
  }
}
