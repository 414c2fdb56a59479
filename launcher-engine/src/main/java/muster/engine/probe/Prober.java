package muster.engine.probe;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import muster.engine.Installation;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.check.Report;
import muster.engine.cluster.Cluster;
import muster.engine.discover.Survey;
import muster.engine.host.HostFindings;
import muster.engine.job.Job;
import muster.engine.launch.HostAccess;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.reach.Diagnosis;
import muster.engine.reach.Diagnosis.Audience;
import muster.engine.reach.Paths;
import muster.engine.reach.Peers;
import muster.engine.reach.Settings;
import muster.engine.reach.Stations;
import muster.engine.ssh.Prompter;
import muster.runtime.probe.StationFacts;

/** Checks a job against its live hosts. */
public final class Prober {
  /** Told from any thread. Each step counts from 0 to its own total. */
  public interface Progress {
    void advanced(String step, int done, int total);
  }

  private static final String REACHING = "Reaching the hosts";

  private final Installation installation;
  private final Prompter prompter;

  public Prober(Installation installation, Prompter prompter) {
    this.installation = installation;
    this.prompter = prompter;
  }

  /** Blocks. Interrupting the thread cancels the probe and leaves nothing running on the hosts. */
  public ProbeReport probe(
      Cluster drawn, Job job, Path baseFolder, boolean measure, Progress progress)
      throws InterruptedException {
    Report asDrawn = Checker.check(drawn, job, baseFolder);
    Plan plan = asDrawn.plan();
    if (plan == null) return new ProbeReport(asDrawn.findings(), List.of(), List.of());
    Settings settings = Settings.of(job.parameters()).orElse(Settings.DEFAULT);
    Map<String, Visit> visits = new LinkedHashMap<>();
    try (HostAccess access = new HostAccess(installation, prompter)) {
      for (PlacedHost host : plan.hosts()) {
        visits.put(host.name(), new Visit(host, access, installation.runtimeJars()));
      }
      try {
        Stations stations = reach(visits, settings, progress);
        Map<String, StationFacts> facts = stations.awaitOpen();
        progress.advanced("Trying every connection", 0, 1);
        Paths paths = new Paths(settings, facts, Peers::all);
        List<String> silent = new ArrayList<>(paths.tryEveryNetwork(stations));
        boolean embedded = job.target().equals(Job.EMBEDDED);
        Diagnosis diagnosis = new Diagnosis(paths, embedded ? Audience.PROBE : Audience.OPEN_MPI);
        Meter meter = measure ? new Meter(stations, settings, progress) : null;
        List<ProbedNetwork> networks = Matrices.of(paths, diagnosis, meter);

        List<Finding> findings = new ArrayList<>(troubles(visits, facts, silent));
        findings.addAll(diagnosis.failedCalls());
        Reality reality = new Reality(drawn, plan, surveys(visits));
        findings.addAll(reality.rules(embedded ? diagnosis.missingRoutes() : null));
        findings.addAll(reality.differences());
        findings.addAll(reality.downLinks(networks));
        findings.addAll(new HostChecks(plan, facts, paths, embedded).findings());
        findings.addAll(VerbsChecks.findings(settings, facts, paths));
        networks.forEach(network -> findings.addAll(Meter.slowHosts(network)));
        return new ProbeReport(findings, List.copyOf(facts.keySet()), networks);
      } finally {
        visits.values().forEach(Visit::end);
      }
    }
  }

  private static Stations reach(Map<String, Visit> visits, Settings settings, Progress progress)
      throws InterruptedException {
    List<String> hosts = List.copyOf(visits.keySet());
    Stations stations =
        new Stations(hosts, (host, frame) -> requireNonNull(visits.get(host)).send(frame));
    byte[] key = new byte[32];
    new SecureRandom().nextBytes(key);
    String secret = HexFormat.of().formatHex(key);
    Peers peers = Peers.sample(hosts);
    AtomicInteger done = new AtomicInteger();
    progress.advanced(REACHING, 0, hosts.size());
    int position = 0;
    for (Map.Entry<String, Visit> visit : visits.entrySet()) {
      List<String> names = peers.of(position++);
      visit
          .getValue()
          .start(
              stations,
              () -> stations.open(visit.getKey(), secret, settings, true, names),
              () -> progress.advanced(REACHING, done.incrementAndGet(), hosts.size()));
    }
    for (Visit visit : visits.values()) visit.awaitArrival();
    return stations;
  }

  private static List<Finding> troubles(
      Map<String, Visit> visits, Map<String, StationFacts> facts, List<String> silent) {
    List<Finding> findings = new ArrayList<>();
    visits.forEach((host, visit) -> {
      findings.addAll(visit.findings());
      boolean explained = visit.findings().stream().anyMatch(Finding::isError);
      if (explained || (facts.containsKey(host) && !silent.contains(host))) return;
      String fix = "check its load and disks";
      findings.addAll(HostFindings.error("host-lost", host, "stopped answering", fix).findings());
    });
    return HostFindings.fold(findings);
  }

  private static Map<String, Survey> surveys(Map<String, Visit> visits) {
    Map<String, Survey> surveys = new LinkedHashMap<>();
    visits.forEach((host, visit) -> {
      Survey survey = visit.survey();
      if (survey != null) surveys.put(host, survey);
    });
    return surveys;
  }
}
