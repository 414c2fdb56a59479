package muster.engine.template;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.template.TemplateException.Part;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Like hosts on their way into a drawing. */
final class Batch {
  private final Cluster drawn;
  private final Set<String> taken = new HashSet<>();
  private final List<String> names;
  private final AddressBook book;
  private final List<Switch> switches;
  private final Map<String, String> switchAtSocket = new HashMap<>();
  private final Map<String, List<List<String>>> runsByInterface = new HashMap<>();

  Batch(Cluster drawn, String typedNames) {
    this.drawn = drawn;
    drawn.hosts().forEach(host -> taken.add(HostNames.key(host.name())));
    drawn.switches().forEach(each -> taken.add(HostNames.key(each.name())));
    names = TemplateException.blaming(Part.NAMES, () -> claimNames(typedNames));
    book = new AddressBook(drawn);
    switches = new ArrayList<>(drawn.switches());
  }

  AddressRun freeRun(AddressRun near) {
    return book.freeRun(near, names.size());
  }

  /** Gives each host's interface one more address, counted up. */
  List<String> address(String nic, AddressRun run) {
    List<String> addresses = book.claim(run.fromFirstUsable(), names.size(), "the new " + nic);
    runsByInterface.computeIfAbsent(nic, _ -> new ArrayList<>()).add(addresses);
    return addresses;
  }

  /** Cables the sockets to the drawn switch of that name, or else adds it. */
  Switch cable(List<String> sockets, Switch wanted) {
    Switch target =
        switches.stream()
            .filter(each -> each.name().equalsIgnoreCase(wanted.name()))
            .findFirst()
            .orElseGet(() -> add(wanted));
    if (target.kind() != wanted.kind()) {
      throw new IllegalArgumentException(
          "%s is for %s, not %s"
              .formatted(target.name(), target.kind().label(), wanted.kind().label()));
    }
    sockets.forEach(socket -> switchAtSocket.put(socket, target.name()));
    return target;
  }

  Cluster stamp(Host model) {
    List<Host> hosts = new ArrayList<>(drawn.hosts());
    List<Cable> cables = new ArrayList<>(drawn.cables());
    IntStream.range(0, names.size()).forEach(at -> hosts.add(host(model, at)));
    for (String name : names) {
      for (String socket : model.sockets()) {
        String target = switchAtSocket.get(socket);
        if (target != null) cables.add(Cable.between(name + "/" + socket, target));
      }
    }
    return new Cluster(switches, hosts, cables);
  }

  private Host host(Host model, int at) {
    List<HostInterface> interfaces = new ArrayList<>();
    for (HostInterface nic : model.interfaces()) {
      List<List<String>> runs = runsByInterface.get(nic.name());
      interfaces.add(
          runs == null ? nic : nic.withAddresses(runs.stream().map(run -> run.get(at)).toList()));
    }
    return model.withName(names.get(at)).withInterfaces(interfaces);
  }

  private Switch add(Switch wanted) {
    if (wanted.name().contains("/")) {
      throw new IllegalArgumentException("a switch's name cannot have a /");
    }
    claim(wanted.name());
    switches.add(wanted);
    return wanted;
  }

  private List<String> claimNames(String typed) {
    List<String> all = HostTemplate.expand(typed);
    if (all.size() + drawn.hosts().size() > Job.MAX_HOSTS) {
      throw new IllegalArgumentException("a project holds at most " + Job.MAX_HOSTS + " hosts");
    }
    List<String> clashes = all.stream().filter(n -> taken.contains(HostNames.key(n))).toList();
    if (!clashes.isEmpty()) {
      throw new IllegalArgumentException(
          "the drawing already has " + Words.shown(Ranges.foldHosts(clashes)));
    }
    all.forEach(this::claim);
    return all;
  }

  private void claim(String name) {
    if (!taken.add(HostNames.key(name))) {
      throw new IllegalArgumentException(Words.shown(name) + " would name two things");
    }
  }
}
