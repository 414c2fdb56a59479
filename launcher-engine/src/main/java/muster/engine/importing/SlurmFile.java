package muster.engine.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Login;
import muster.engine.job.Job;
import muster.engine.merge.Source;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads slurm.conf and topology.conf. Several files are read as one, as Include would have it. */
final class SlurmFile {
  private static final Pattern OWN =
      Pattern.compile(
          "(?i)(NodeName|SwitchName|BlockName|PartitionName|ClusterName|SlurmctldHost) ?=");
  private static final Pattern DRAWN = Pattern.compile("(?i)(NodeName|SwitchName|BlockName) ?=");
  private static final Pattern INCLUDE = Pattern.compile("(?i)include (.+)");
  private static final int MAX_MENTIONS = 1_000_000;

  private final List<Finding> findings;
  private final Map<String, String> defaults = new HashMap<>();
  private final Map<String, Host> nodes = new LinkedHashMap<>();
  private final Map<String, SlurmLine> switches = new LinkedHashMap<>();
  private int mentions;

  SlurmFile(List<Finding> findings) {
    this.findings = findings;
  }

  static boolean recognises(TextFile file) {
    return file.hasLineStarting(OWN);
  }

  void read(TextFile file) {
    if (file.text().contains("CPUTot=")) {
      throw file.fault("is scontrol's report on nodes", "import slurm.conf, or discover the nodes");
    }
    boolean useful = false;
    for (Map.Entry<Integer, String> entry : SlurmLine.entries(file).entrySet()) {
      Matcher include = INCLUDE.matcher(entry.getValue());
      if (include.matches()) {
        useful = true;
        String message =
            file.name()
                + " includes "
                + Words.shown(include.group(1))
                + ", which is read only if you name it";
        findings.add(
            Finding.warning("unread-include", message, "if it holds nodes, import it as well"));
      } else if (DRAWN.matcher(entry.getValue()).lookingAt()) {
        useful = true;
        add(SlurmLine.parse(file, entry.getKey(), entry.getValue()));
      }
    }
    if (!useful) {
      throw file.fault(
          "has no NodeName or SwitchName line", "import the file that lists the nodes");
    }
  }

  Source nodes() {
    return new HostList(nodes.values());
  }

  Optional<Source> topology() {
    if (switches.isEmpty()) return Optional.empty();
    List<Topology.Branch> branches = new ArrayList<>();
    switches.forEach((name, line) -> {
      List<String> children = line.names("Switches").stream().distinct().toList();
      for (String child : children) {
        if (child.equals(name) || !switches.containsKey(child)) {
          throw line.fault(
              child + " is not another switch of this topology",
              "add a line SwitchName=" + child + ", or correct the name");
        }
      }
      branches.add(new Topology.Branch(name, line.names("Nodes"), children));
    });
    findings.add(
        Finding.note(
            "guessed-ports",
            "topology.conf names no ports and no kind of network, so a host with none drawn gets an Ethernet port eth0",
            "discover the hosts or import ibnetdiscover's output first, and their own ports are used"));
    return Optional.of(new Topology(branches));
  }

  private void add(SlurmLine line) {
    mentions +=
        Stream.of("NodeName", "Nodes", "Switches").mapToInt(list -> line.names(list).size()).sum();
    if (mentions > MAX_MENTIONS) {
      throw line.fault(
          "nodes and switches are named more than " + MAX_MENTIONS + " times", "check the ranges");
    }
    if (line.value("SwitchName").isPresent()) {
      addSwitch(line);
    } else if (line.value("BlockName").isPresent()) {
      // A block says which nodes are near each other, and nothing of cables.
      line.names("Nodes").forEach(name -> nodes.putIfAbsent(HostNames.key(name), Host.named(name)));
    } else if (line.value("NodeName").orElse("").equalsIgnoreCase("DEFAULT")) {
      defaults.putAll(line.settings());
    } else {
      addNodes(line.over(defaults));
    }
  }

  private void addSwitch(SlurmLine line) {
    List<String> name = line.names("SwitchName");
    if (name.size() != 1 || switches.putIfAbsent(name.getFirst(), line) != null) {
      throw line.fault("SwitchName must name one new switch", "give each switch one line");
    }
  }

  private void addNodes(SlurmLine line) {
    List<String> names = line.names("NodeName");
    if (names.isEmpty()) {
      throw line.fault("NodeName names no node", "write it like NodeName=node[1-4]");
    }
    String addressKey = line.value("NodeAddr").isPresent() ? "NodeAddr" : "NodeHostname";
    List<String> addresses = line.names(addressKey);
    if (addresses.size() > 1 && addresses.size() < names.size()) {
      throw line.fault(
          addressKey + " has " + addresses.size() + " entries for " + names.size() + " nodes",
          "give one for each");
    }
    Integer slots = cores(line);
    for (int at = 0; at < names.size(); at++) {
      String name = names.get(at);
      String address =
          addresses.isEmpty() ? name : addresses.get(Math.min(at, addresses.size() - 1));
      // Port is slurmd's, and nothing to do with SSH.
      Login login =
          new Login(address.equalsIgnoreCase(name) ? null : address, null, null, null, null, null);
      nodes.merge(
          HostNames.key(name),
          Host.named(name).withSlots(slots).withLogin(login),
          (first, next) -> first.slots() == null ? next : first);
    }
  }

  /** Cores, as mpirun counts slots. Slurm's CPUs may count threads, cores or sockets. */
  private static @Nullable Integer cores(SlurmLine line) {
    Optional<Integer> cpus = line.number("CPUs").or(() -> line.number("Procs"));
    Optional<Long> sockets =
        line.number("SocketsPerBoard")
            .map(each -> (long) each * line.number("Boards").orElse(1))
            .or(() -> line.number("Sockets").map(Long::valueOf));
    Optional<Integer> each = line.number("CoresPerSocket");
    if (cpus.isPresent() && (sockets.isEmpty() || each.isEmpty())) {
      return Math.max(1, cpus.get() / line.number("ThreadsPerCore").orElse(1));
    }
    if (sockets.isEmpty() && each.isEmpty()) return null;
    return Math.clamp(sockets.orElse(1L) * each.orElse(1), 1, cpus.orElse(Job.MAX_RANKS));
  }
}
