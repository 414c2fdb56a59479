package muster.engine.discover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.LinkKind;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.LocalShell;
import muster.engine.job.HostEntry;
import muster.engine.job.Job;
import muster.engine.merge.Aliases;
import muster.engine.merge.Found;
import muster.engine.plan.ThisComputer;
import muster.engine.ssh.Prompter;
import muster.engine.ssh.SshConnector;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Logs in to hosts and surveys them. Those that fail are reported, and the rest are kept. */
public final class Discovery {
  /** Each login takes a few threads and a socket, and a jump host may carry them all. */
  private static final int AT_ONCE = 64;

  /** Hears of each host that is over, surveyed or not, on any thread. */
  @FunctionalInterface
  public interface Progress {
    void surveyed(int done, int total);
  }

  private final SshConnector connector;
  private final ThisComputer computer = ThisComputer.current();
  private final Map<Host, Survey> surveys = new LinkedHashMap<>();
  private final Map<List<Object>, String> machines = new HashMap<>();
  private final List<Finding> findings = new ArrayList<>();

  private Discovery(SshConnector connector) {
    this.connector = connector;
  }

  /** The hosts in {@code head, me@node[1-8]}, each once, and with its drawn SSH settings. */
  public static List<Host> targets(String typed, Cluster drawn) {
    Aliases aliases = new Aliases(drawn.hosts());
    Map<String, Host> drawnHosts = drawn.hostsByName();
    ThisComputer computer = ThisComputer.current();
    Optional<Host> drawnHere =
        drawn.hosts().stream().filter(host -> isLocal(host, computer)).findFirst();
    Map<String, Host> targets = new LinkedHashMap<>();
    for (String word : Ranges.split(typed.strip().replaceAll("\\s*,\\s*|\\s+", ","))) {
      for (HostEntry entry : HostEntry.parse(word)) {
        if (entry.slots() != null) {
          throw FindingException.error(
              "bad-host",
              Words.shown(word) + " has a number after the name",
              "leave it out; set an SSH port in ~/.ssh/config or in the drawing");
        }
        Host host =
            aliases
                .of(entry.name())
                .map(drawnHosts::get)
                .or(() -> drawnHere.filter(_ -> computer.isCalled(entry.name())))
                .orElse(Host.named(entry.name()));
        targets.putIfAbsent(
            HostNames.key(host.name()), host.withLogin(host.login().with(entry.user(), null)));
      }
      if (targets.size() > Job.MAX_HOSTS) {
        throw FindingException.error(
            "bad-host", "more than " + Job.MAX_HOSTS + " hosts are named", "name fewer");
      }
    }
    if (targets.isEmpty()) {
      throw FindingException.error("bad-host", "no host is named", "name them like head,node[1-8]");
    }
    return List.copyOf(targets.values());
  }

  /**
   * Has no sources if no host answered.
   *
   * @throws InterruptedException at once, while the logins under way are given up
   */
  public static Found discover(List<Host> targets, Prompter prompter, Progress progress)
      throws InterruptedException {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            AT_ONCE, Thread.ofPlatform().daemon().name("survey").factory());
    try (SshConnector connector = new SshConnector(prompter)) {
      Discovery discovery = new Discovery(connector);
      AtomicInteger done = new AtomicInteger();
      Runnable count = () -> progress.surveyed(done.incrementAndGet(), targets.size());
      List<Future<Survey>> answers =
          targets.stream().map(host -> pool.submit(() -> discovery.survey(host, count))).toList();
      for (int at = 0; at < targets.size(); at++) {
        discovery.collect(targets.get(at), answers.get(at));
      }
      return discovery.found();
    } finally {
      pool.shutdownNow();
    }
  }

  private static boolean isLocal(Host host, ThisComputer computer) {
    return computer.isCalled(host.name()) && !host.login().needsSsh();
  }

  private Survey survey(Host host, Runnable count) throws InterruptedException {
    boolean local = isLocal(host, computer);
    try (HostShell shell =
        local ? new LocalShell() : connector.connect(host.name(), host.login())) {
      return Survey.of(shell, host.name());
    } finally {
      count.run();
    }
  }

  private void collect(Host host, Future<Survey> answer) throws InterruptedException {
    try {
      add(host, answer.get());
    } catch (ExecutionException e) {
      if (!(e.getCause() instanceof FindingException failure)) throw new IllegalStateException(e);
      findings.addAll(failure.findings());
    }
  }

  private void add(Host host, Survey survey) {
    List<Object> machine =
        List.of(
            survey.name(),
            survey.links().stream()
                .map(link -> link.hardwareAddress() + link.addresses())
                .toList());
    String earlier = machines.putIfAbsent(machine, host.name());
    if (earlier != null) {
      findings.add(
          Finding.note(
                  "same-host",
                  host.name() + " is another name for " + earlier + ", which is drawn once",
                  null)
              .on(List.of(host.name())));
      return;
    }
    surveys.put(host, survey);
    for (LiveAdapter adapter : survey.adapters()) {
      for (LiveAdapter.Port port : adapter.ports()) {
        if (port.kind() != LinkKind.INFINIBAND || !port.linked() || port.active()) continue;
        String message =
            "%s has %s:%d cabled but not active"
                .formatted(host.name(), adapter.name(), port.number());
        findings.add(
            Finding.warning(
                    "inactive-port",
                    message,
                    "start a subnet manager, such as opensm, on that fabric")
                .on(List.of(host.name())));
      }
    }
  }

  private Found found() {
    return new Found(
        surveys.isEmpty() ? List.of() : List.of(new Surveys(surveys)), HostFindings.fold(findings));
  }
}
