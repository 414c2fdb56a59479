package muster.engine.probe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.host.HostFindings;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.reach.Pair;
import muster.engine.reach.Paths;
import muster.engine.reach.Peers;
import muster.runtime.probe.Health;
import muster.runtime.probe.StationFacts;

/** Judges each host's limits, /dev/shm and name resolution against what the job needs. */
final class HostChecks {
  /** The agent holds two pipes and a socket for each rank. */
  private static final int FILES_A_RANK = 3;

  /** For a JVM's own jars and a program's files. */
  private static final int SPARE_FILES = 128;

  /** Open MPI's shared-memory segment takes 4 MiB a rank unless told otherwise. */
  private static final int SHARED_MEBIBYTES_A_RANK = 4;

  private static final int AMPLE_LOCKED_KIBIBYTES = 1 << 20;

  private final Plan plan;
  private final Map<String, StationFacts> facts;
  private final Set<String> onVerbs = new HashSet<>();
  private final List<Finding> findings = new ArrayList<>();

  /** Of what Open MPI relies on and Muster's own ranks do not. */
  private final Severity ifOpenMpi;

  private final String unneeded;

  HostChecks(Plan plan, Map<String, StationFacts> facts, Paths paths, boolean embedded) {
    this.plan = plan;
    this.facts = facts;
    paths.pairs().stream().filter(Pair::usesVerbs).forEach(pair -> onVerbs.add(pair.from()));
    ifOpenMpi = embedded ? Severity.NOTE : Severity.WARNING;
    unneeded = embedded ? "\nMuster itself does not rely on that, but a program may" : "";
  }

  List<Finding> findings() {
    List<String> hosts = plan.hosts().stream().map(PlacedHost::name).toList();
    Peers peers = Peers.sample(hosts);
    Names names = new Names(facts, ifOpenMpi, unneeded);
    int size = plan.size();
    for (int at = 0; at < hosts.size(); at++) {
      PlacedHost host = plan.hosts().get(at);
      StationFacts found = facts.get(host.name());
      Health health = found == null ? null : found.health();
      if (health == null) continue;
      checkOpenFiles(host, health.openFiles(), size);
      checkSharedMemory(host, health.sharedMemoryMebibytes());
      checkLockedMemory(host, health.lockedKibibytes());
      names.add(host.name(), peers.of(at), health.addresses());
    }
    findings.addAll(names.findings());
    return HostFindings.fold(findings);
  }

  private void checkOpenFiles(PlacedHost host, int limit, int size) {
    int forAgent = FILES_A_RANK * host.ranks().size();
    int wanted = Math.max(forAgent, size) + SPARE_FILES;
    if (limit >= wanted) return;
    add(
        host,
        "open-files",
        limit < forAgent ? Severity.ERROR : Severity.WARNING,
        "may open only " + limit + " files a process, and this job may need " + wanted,
        "raise the hard limit (ulimit -Hn) for SSH logins, in /etc/security/limits.conf");
  }

  private void checkSharedMemory(PlacedHost host, int free) {
    if (free >= SHARED_MEBIBYTES_A_RANK * host.ranks().size()) return;
    add(
        host,
        "dev-shm",
        ifOpenMpi,
        (free < 0 ? "cannot write to /dev/shm" : "can put only " + free + " MiB in /dev/shm")
            + unneeded,
        "empty /dev/shm, or mount a larger tmpfs there with mode 1777");
  }

  private void checkLockedMemory(PlacedHost host, int limit) {
    if (!onVerbs.contains(host.name()) || limit >= AMPLE_LOCKED_KIBIBYTES) return;
    add(
        host,
        "locked-memory",
        Severity.WARNING,
        "may lock only " + limit + " KiB of memory, and verbs locks each large message",
        "set memlock to unlimited for SSH logins, in /etc/security/limits.conf");
  }

  private void add(PlacedHost host, String id, Severity severity, String predicate, String fix) {
    findings.add(
        new Finding(id, severity, host.name() + " " + predicate, List.of(host.name()), fix));
  }
}
