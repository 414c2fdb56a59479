package muster.engine.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Severity;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.discover.LiveLink;
import muster.engine.discover.Survey;
import muster.engine.discover.Surveys;
import muster.engine.host.HostFindings;
import muster.engine.merge.Difference;
import muster.engine.merge.Differences;
import muster.engine.merge.Found;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;
import muster.transport.Cidr;
import org.jspecify.annotations.Nullable;

/** The drawing with the surveyed hosts as they really are. */
final class Reality {
  private static final int MOST_LINES = 8;

  private final Cluster drawn;
  private final Plan plan;
  private final Map<String, Survey> surveys;

  Reality(Cluster drawn, Plan plan, Map<String, Survey> surveys) {
    this.drawn = drawn;
    this.plan = plan;
    this.surveys = surveys;
  }

  /**
   * What the rules find. They infer cables from subnets and cannot see a router or a missing
   * library, so whether a pair has a route is left to the agents, where those have a say.
   *
   * @param missingRoutes the agents' verdict; null for Open MPI, which chooses otherwise
   */
  List<Finding> rules(@Nullable List<Finding> missingRoutes) {
    List<Finding> findings =
        new ArrayList<>(Checker.check(live(), plan.job(), plan.baseFolder()).findings());
    if (missingRoutes == null) return findings;
    if (missingRoutes.isEmpty()) {
      findings.removeIf(finding -> isUnreachable(finding) && finding.hosts().size() > 1);
    } else if (findings.stream().noneMatch(Finding::isError)) {
      findings.addAll(missingRoutes);
    }
    return findings;
  }

  private boolean isUnreachable(Finding finding) {
    return finding.id().equals("unreachable") && surveys.keySet().containsAll(finding.hosts());
  }

  /** One finding. It is a warning only if a drawn address is not there, as that misleads checks. */
  List<Finding> differences() {
    Map<Host, Survey> compared = new LinkedHashMap<>();
    for (Host host : drawn.hosts()) {
      Survey survey = surveys.get(host.name());
      if (survey != null && !host.interfaces().isEmpty()) compared.put(host, survey);
    }
    if (compared.isEmpty()) return List.of();
    Found found = found(compared);
    Map<String, Host> hosts = drawn.hostsByName();
    Map<String, List<String>> hostsByChange = new LinkedHashMap<>();
    for (Difference each : Differences.between(drawn, found).all()) {
      if (hosts.containsKey(each.subject()) && isAboutNetworks(each)) {
        hostsByChange.computeIfAbsent(each.text(), _ -> new ArrayList<>()).add(each.subject());
      }
    }
    if (hostsByChange.isEmpty()) return List.of();
    List<String> concerned =
        hostsByChange.values().stream().flatMap(List::stream).distinct().toList();
    List<String> lines = new ArrayList<>();
    lines.add(
        "the drawing of "
            + Ranges.foldHosts(concerned)
            + " differs from reality, and needs these changes");
    hostsByChange.entrySet().stream()
        .limit(MOST_LINES)
        .forEach(each -> lines.add(Ranges.foldHosts(each.getValue()) + ": " + each.getKey()));
    if (hostsByChange.size() > MOST_LINES) {
      lines.add("and " + (hostsByChange.size() - MOST_LINES) + " more");
    }
    boolean misleads =
        compared.entrySet().stream().anyMatch(each -> lacksAddress(each.getKey(), each.getValue()));
    Finding finding =
        new Finding(
            "drawing-differs",
            misleads ? Severity.WARNING : Severity.NOTE,
            String.join("\n", lines),
            concerned,
            "mend the hosts, or update the drawing with muster discover");
    return List.of(
        finding.with(Remedy.ofCluster("update the drawing", now -> updated(now, found))));
  }

  private static Cluster updated(Cluster drawing, Found found) {
    Differences differences = Differences.between(drawing, found);
    return differences.apply(differences.all().stream().filter(Reality::isAboutNetworks).toList());
  }

  /** Slots are the user's choice, and a rate that was never drawn contradicts nothing. */
  private static boolean isAboutNetworks(Difference difference) {
    return !difference.text().matches("(set|change) slots .*|set (rate|model|driver) of .*");
  }

  /** Interfaces that have an address on a network of the other hosts, but no link. */
  List<Finding> downLinks(List<ProbedNetwork> networks) {
    List<String> subnets = networks.stream().map(ProbedNetwork::name).toList();
    List<Finding> findings = new ArrayList<>();
    surveys.forEach((host, survey) -> {
      for (LiveLink link : survey.links()) {
        if (link.hasCarrier() || link.isBridge()) continue;
        link.addresses().stream()
            .flatMap(address -> Cidr.parse(address).stream())
            .map(address -> address.subnet().toString())
            .filter(subnets::contains)
            .findFirst()
            .ifPresent(subnet -> findings.add(downLink(host, link, subnet)));
      }
    });
    return HostFindings.fold(findings);
  }

  private static Finding downLink(String host, LiveLink link, String subnet) {
    String state = link.isEnabled() ? " has no link" : " is switched off";
    String fix =
        link.isEnabled()
            ? "check its cable and switch port"
            : "run ip link set " + link.name() + " up there";
    String message = host + " cannot use " + subnet + ": " + link.name() + state;
    return Finding.warning("link-down", message, fix).on(List.of(host));
  }

  private static boolean lacksAddress(Host host, Survey survey) {
    return host.interfaces().stream()
        .anyMatch(nic -> {
          List<String> live =
              survey
                  .link(nic.name())
                  .filter(link -> link.hasCarrier() || nic.isHostOnly())
                  .map(LiveLink::addresses)
                  .orElse(List.of());
          return nic.addresses().stream()
              .anyMatch(address -> Cidr.parse(address).isPresent() && !live.contains(address));
        });
  }

  /** Each host keeps the slots that placed the job, whatever its cores. */
  private Cluster live() {
    Map<String, Host> hosts = drawn.hostsByName();
    Map<String, Integer> slots = new HashMap<>();
    Map<Host, Survey> byHost = new LinkedHashMap<>();
    for (PlacedHost placed : plan.hosts()) {
      Host host = hosts.computeIfAbsent(placed.name(), Host::named);
      slots.put(placed.name(), placed.slots());
      Survey survey = surveys.get(placed.name());
      if (survey != null) byHost.put(host, survey);
    }
    Cluster live =
        found(byHost)
            .over(new Cluster(drawn.switches(), List.copyOf(hosts.values()), drawn.cables()));
    Map<String, Host> drawnHosts = drawn.hostsByName();
    return new Cluster(
        live.switches(),
        live.hosts().stream()
            .map(host -> {
              Host before = drawnHosts.get(host.name());
              return host.withSlots(before == null ? slots.get(host.name()) : before.slots());
            })
            .toList(),
        live.cables());
  }

  private static Found found(Map<Host, Survey> byHost) {
    return new Found(List.of(new Surveys(byHost)), List.of());
  }
}
