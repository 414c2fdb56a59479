package muster.engine.reach;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.host.HostFindings;
import muster.engine.text.Ranges;
import muster.runtime.probe.Reach;
import muster.transport.TransportKind;
import muster.transport.path.Nic;

/** Turns failed calls into findings: one for each network and kind of trouble. */
public final class Diagnosis {
  /** Who is told, which decides what is worth telling. */
  public enum Audience {
    /** Hears only of what changes the job's course. */
    LAUNCH,
    PROBE,
    /** Open MPI passes nothing over: it hangs on any network that it may use. */
    OPEN_MPI
  }

  private static final String UNREACHABLE = "unreachable";
  private static final String WRONG_PEER = "wrong-peer";
  private static final String MTU_HOLE = "mtu-hole";

  private final Paths paths;
  private final Audience audience;
  private final Map<String, List<Trial>> connected;
  private final Map<Trial, Pair> failures = new LinkedHashMap<>();
  private final Map<Integer, List<String>> holders = new HashMap<>();
  private final WayOut wayOut;

  public Diagnosis(Paths paths, Audience audience) {
    this.paths = paths;
    this.audience = audience;
    connected = byNetwork(paths.trials().stream().filter(Trial::connected));
    for (Pair pair : paths.pairs()) {
      pair.trials().stream().filter(Trial::failed).forEach(trial -> failures.put(trial, pair));
    }
    paths
        .facts()
        .forEach((host, facts) -> {
          for (Nic nic : facts.card().nics()) {
            holders.computeIfAbsent(nic.address().address(), _ -> new ArrayList<>()).add(host);
          }
        });
    wayOut = new WayOut(paths);
  }

  /** On pairs for which the ranks would find no transport at all. */
  public List<Finding> missingRoutes() {
    return MissingRoutes.of(paths, wayOut);
  }

  private List<Finding> takenPorts() {
    List<Finding> findings = new ArrayList<>();
    if (!paths.settings().chooser().allows(TransportKind.TCP)) return findings;
    paths
        .facts()
        .forEach((host, facts) -> {
          if (facts.listenProblem().isEmpty()) return;
          String message = host + " cannot listen on any allowed port: " + facts.listenProblem();
          String fix = "choose free ports with btl_tcp_port_min_v4 and btl_tcp_port_range_v4";
          findings.add(Finding.error("no-free-port", message, fix).on(List.of(host)));
        });
    return HostFindings.fold(findings);
  }

  public List<Finding> failedCalls() {
    List<Finding> findings = new ArrayList<>(takenPorts());
    for (List<Trial> network : byNetwork(failures.keySet().stream()).values()) {
      network.stream()
          .collect(groupingBy(this::idOf, TreeMap::new, toList()))
          .forEach((id, failed) -> {
            Harm harm = Collections.max(failed.stream().map(this::harmOf).toList());
            boolean matters = audience != Audience.LAUNCH || harm.compareTo(Harm.DETOUR) >= 0;
            if (matters) findings.add(finding(id, failed, harm));
          });
    }
    return findings;
  }

  /** A call to or from an address that two hosts have fails in whatever way, but for that cause. */
  public Reach reachOf(Trial answered) {
    Reach reach = Objects.requireNonNull(answered.reach());
    return reach == Reach.CONNECTED || twice(answered).isEmpty() ? reach : Reach.WRONG_PEER;
  }

  private Finding finding(String id, List<Trial> failed, Harm harm) {
    String network = failed.getFirst().network();
    Outage outage = new Outage(failed, connected.getOrDefault(network, List.of()), this::reachOf);
    List<String> lines = new ArrayList<>(outage.lines());
    if (harm == Harm.DETOUR) {
      lines.set(0, lines.getFirst() + "; using " + detour(failed) + " instead");
    }
    Set<String> suspects = outage.suspects();
    String where = Ranges.foldHosts(suspects.isEmpty() ? outage.hosts() : suspects);
    String fix;
    switch (id) {
      case WRONG_PEER -> {
        lines.add(whyWrongPeer(failed));
        fix = "give each host an address of its own in " + network + ", with no redirection";
      }
      case MTU_HOLE -> {
        lines.add(
            "small packets get through, so a switch port or router on the way to "
                + where
                + " likely has a smaller MTU than the hosts");
        fix = "give the hosts and switches of " + network + " one MTU";
      }
      default -> {
        lines.add(whyBlocked(failed, suspects));
        fix = "allow TCP from " + failed.getFirst().path().from().address().subnet() + ports();
        fix += " on " + where;
      }
    }
    if (harm.compareTo(Harm.DETOUR) < 0) lines.add("this job does not need that network");
    Set<String> concerned = outage.hosts();
    failed.forEach(trial -> twice(trial).forEach(nic -> concerned.addAll(holdersOf(nic))));
    List<String> hosts = paths.facts().keySet().stream().filter(concerned::contains).toList();
    String shownId = harm == Harm.DETOUR && id.equals(UNREACHABLE) ? "network-passed-over" : id;
    Finding finding = new Finding(shownId, severityOf(harm), String.join("\n", lines), hosts, fix);
    return harm.compareTo(Harm.DETOUR) < 0 ? finding : wayOut.addTo(finding);
  }

  private String whyBlocked(List<Trial> failed, Set<String> suspects) {
    if (suspects.isEmpty()) {
      return "each of them is reached by other hosts there, so a firewall rule or a switch between"
          + " these is the likely cause";
    }
    String names = Ranges.foldHosts(suspects);
    List<Trial> elsewhere =
        connected.entrySet().stream()
            .filter(network -> !network.getKey().equals(failed.getFirst().network()))
            .map(Map.Entry::getValue)
            .filter(trials -> trials.stream().map(Trial::to).toList().containsAll(suspects))
            .findFirst()
            .orElse(List.of());
    boolean one = suspects.size() == 1;
    boolean refused = failed.stream().anyMatch(trial -> trial.reach() == Reach.REFUSED);
    return "%s %s %s and %s %s is up, so a firewall on %s is the likely cause%s"
        .formatted(
            names,
            one ? "answers" : "answer",
            elsewhere.isEmpty() ? "to SSH" : "on " + Outage.interfaces(elsewhere),
            one ? "its" : "their",
            failed.stream().map(trial -> nicAt(trial, suspects)).distinct().collect(joining(", ")),
            names,
            refused ? "" : ", or else a cable or switch");
  }

  private static String nicAt(Trial trial, Set<String> hosts) {
    return (hosts.contains(trial.to()) ? trial.path().to() : trial.path().from()).name();
  }

  private String whyWrongPeer(List<Trial> failed) {
    String shared =
        failed.stream()
            .flatMap(trial -> twice(trial).stream())
            .map(nic -> Ranges.foldHosts(holdersOf(nic)) + " share " + nic.address().dotted())
            .distinct()
            .collect(joining("; "));
    return shared.isEmpty()
        ? "what accepts the connection is not that host's agent, so another machine likely has the"
            + " same address, or a rule redirects it"
        : shared;
  }

  private String ports() {
    var range = paths.settings().ports();
    return range.isChosen() ? " to ports " + range.first() + "-" + range.last() : "";
  }

  private String detour(List<Trial> failed) {
    Stream<Trial> taken =
        failed.stream()
            .filter(trial -> harmOf(trial) == Harm.DETOUR)
            .map(trial -> pairOf(trial).taken())
            .filter(Objects::nonNull);
    return byNetwork(taken).values().stream().map(Outage::label).collect(joining(" or "));
  }

  private List<Nic> twice(Trial trial) {
    return Stream.of(trial.path().from(), trial.path().to())
        .filter(nic -> holdersOf(nic).size() > 1)
        .toList();
  }

  private List<String> holdersOf(Nic nic) {
    return holders.getOrDefault(nic.address().address(), List.of()).stream().distinct().toList();
  }

  private String idOf(Trial failed) {
    return switch (reachOf(failed)) {
      case WRONG_PEER -> WRONG_PEER;
      case STALLED -> MTU_HOLE;
      default -> UNREACHABLE;
    };
  }

  private Harm harmOf(Trial failed) {
    Harm harm = pairOf(failed).harmOf(failed);
    return audience == Audience.OPEN_MPI && harm != Harm.NONE ? Harm.FATAL : harm;
  }

  private Pair pairOf(Trial failed) {
    return Objects.requireNonNull(failures.get(failed));
  }

  private static Severity severityOf(Harm harm) {
    return switch (harm) {
      case NONE -> Severity.NOTE;
      case NO_SPARE, DETOUR -> Severity.WARNING;
      case FATAL -> Severity.ERROR;
    };
  }

  public static Map<String, List<Trial>> byNetwork(Stream<Trial> trials) {
    return trials.collect(groupingBy(Trial::network, LinkedHashMap::new, toList()));
  }
}
