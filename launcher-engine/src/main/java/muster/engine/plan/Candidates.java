package muster.engine.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Login;
import muster.engine.job.HostEntry;
import muster.engine.job.Hostfile;
import muster.engine.job.Job;
import muster.engine.text.Ranges;
import muster.engine.text.UserFiles;
import org.jspecify.annotations.Nullable;

/** Finds the hosts that a job may use: those it names, else the drawing's, else this computer. */
final class Candidates {
  private final Site site;
  private final Cluster cluster;
  private final ThisComputer computer;
  private final Map<String, Host> drawn = new HashMap<>();

  /** The hosts that -H gives as name:* or name:auto, and so with all of their slots. */
  private final Set<String> whole = new HashSet<>();

  Candidates(Site site, ThisComputer computer) {
    this.site = site;
    cluster = site.cluster();
    this.computer = computer;
    for (Host host : cluster.hosts()) {
      drawn.put(HostNames.key(host.name()), host);
      if (isLocal(host.name(), host.login())) {
        drawn.putIfAbsent(HostNames.key(computer.name()), host);
      }
    }
  }

  List<Candidate> of(Job job, Path baseFolder) {
    Map<String, List<HostEntry>> named = named(job, baseFolder);
    if (named.size() > Job.MAX_HOSTS) {
      throw FindingException.error(
          "bad-host", "the job names more than " + Job.MAX_HOSTS + " hosts", "name fewer");
    }
    if (!named.isEmpty()) return named.values().stream().map(each -> merge(each, job)).toList();
    List<Host> hosts =
        cluster.hosts().isEmpty() ? List.of(Host.named(computer.name())) : cluster.hosts();
    List<Candidate> candidates = new ArrayList<>();
    for (Host host : hosts) {
      boolean local = isLocal(host.name(), host.login());
      Integer slots = ownSlots(host, local);
      candidates.add(
          new Candidate(host.name(), host.login(), local, slots, Job.MAX_RANKS, slots == null));
    }
    return List.copyOf(candidates);
  }

  /** Each host's mentions. With both a list and a hostfile, the list picks from the file. */
  private Map<String, List<HostEntry>> named(Job job, Path baseFolder) {
    List<HostEntry> listed = new ArrayList<>();
    for (String list : job.hosts()) {
      for (String entry : Ranges.split(list)) {
        List<HostEntry> parsed = HostEntry.parse(entry);
        if (entry.endsWith(":*") || entry.endsWith(":auto")) {
          parsed.forEach(each -> whole.add(key(each)));
        }
        listed.addAll(parsed);
        HostEntry.requireFew(listed);
      }
    }
    Map<String, List<HostEntry>> picked = byHost(listed);
    String hostfile = job.hostfile();
    if (hostfile == null) return picked;
    Map<String, List<HostEntry>> inFile =
        byHost(Hostfile.read(UserFiles.resolve(baseFolder, hostfile)));
    if (picked.isEmpty()) return inFile;
    picked.replaceAll((key, mentions) -> pick(mentions, inFile.get(key), hostfile));
    return picked;
  }

  private static List<HostEntry> pick(
      List<HostEntry> mentions, @Nullable List<HostEntry> inFile, String hostfile) {
    HostEntry first = mentions.getFirst();
    if (inFile == null) {
      String message = "-H picks from the hostfile, but " + first.name() + " is not in " + hostfile;
      throw new FindingException(
          Finding.error("bad-host", message, "add it there, or give only one of -H and --hostfile")
              .on(List.of(first.name())));
    }
    Integer count = count(mentions);
    String user = agreed(mentions, HostEntry::user, "users");
    return List.of(
        new HostEntry(
            first.name(),
            count == null ? count(inFile) : count,
            limit(inFile),
            user == null ? agreed(inFile, HostEntry::user, "users") : user,
            agreed(inFile, HostEntry::port, "ports")));
  }

  private Map<String, List<HostEntry>> byHost(List<HostEntry> entries) {
    Map<String, List<HostEntry>> byHost = new LinkedHashMap<>();
    for (HostEntry entry : entries) {
      byHost.computeIfAbsent(key(entry), _ -> new ArrayList<>()).add(entry);
    }
    return byHost;
  }

  /** All of this computer's names are one host. */
  private String key(HostEntry entry) {
    String key = HostNames.key(entry.name());
    Login login = drawn.getOrDefault(key, Host.named(key)).login().with(entry.user(), entry.port());
    return isLocal(key, login) ? HostNames.key(computer.name()) : key;
  }

  private Candidate merge(List<HostEntry> mentions, Job job) {
    HostEntry first = mentions.getFirst();
    Host host = drawn.getOrDefault(key(first), Host.named(first.name()));
    Login login =
        host.login()
            .with(
                agreed(mentions, HostEntry::user, "users"),
                agreed(mentions, HostEntry::port, "ports"));
    boolean local = isLocal(host.name(), login);
    Integer count = count(mentions);
    Target target = Target.of(job.target());
    // Open MPI gives a bare name in -H one slot, and fills the hosts of a file one by one.
    boolean strict = target.isSince(3, 0) && job.ranksPerHost() == null;
    if (count == null && strict && job.hostfile() == null && !whole.contains(key(first))) {
      count = 1;
    }
    return new Candidate(
        host.name(),
        login,
        local,
        count == null ? ownSlots(host, local) : count,
        limit(mentions),
        count == null && !(strict && host.slots() != null));
  }

  /** Mentions add up, each one slot unless it says more. A single bare name has no count. */
  private static @Nullable Integer count(List<HostEntry> mentions) {
    return mentions.size() == 1
        ? mentions.getFirst().slots()
        : Integer.valueOf(sum(mentions, HostEntry::slots, 1));
  }

  private static int limit(List<HostEntry> mentions) {
    return sum(mentions, HostEntry::maxSlots, Job.MAX_RANKS);
  }

  private static int sum(
      List<HostEntry> mentions, Function<HostEntry, @Nullable Integer> part, int unsaid) {
    long sum = 0;
    for (HostEntry mention : mentions) {
      sum += Objects.requireNonNullElse(part.apply(mention), unsaid);
    }
    return Math.clamp(sum, 0, Job.MAX_RANKS);
  }

  private static <T> @Nullable T agreed(
      List<HostEntry> mentions, Function<HostEntry, @Nullable T> part, String what) {
    T agreed = null;
    for (HostEntry mention : mentions) {
      T value = part.apply(mention);
      if (value == null) continue;
      if (agreed != null && !agreed.equals(value)) {
        String message =
            "%s is named with two %s, %s and %s".formatted(mention.name(), what, agreed, value);
        throw new FindingException(
            Finding.error(
                    "bad-host", message, "keep one, or give each a Host name in ~/.ssh/config")
                .on(List.of(mention.name())));
      }
      agreed = value;
    }
    return agreed;
  }

  private @Nullable Integer ownSlots(Host host, boolean local) {
    Integer slots = site.find(host.name()).orElse(host).slots();
    return slots == null && local ? Integer.valueOf(computer.cores()) : slots;
  }

  private boolean isLocal(String name, Login login) {
    return computer.isCalled(name) && !login.needsSsh();
  }
}
