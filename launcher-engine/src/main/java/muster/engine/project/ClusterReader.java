package muster.engine.project;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.text.Nearest;
import muster.engine.text.Words;

/** Reads the drawing, and checks that each cable joins two free ports of one kind. */
final class ClusterReader {
  private final Names devices = new Names("hosts or switches");
  private final Map<String, Switch> switches = new LinkedHashMap<>();
  private final Map<String, Host> hosts = new LinkedHashMap<>();
  private final Set<End> cabled = new HashSet<>();

  private ClusterReader() {}

  static Cluster read(Node project, Path folder) {
    ClusterReader reader = new ClusterReader();
    return new Cluster(
        project.list("switches", reader::readSwitch),
        project.list("hosts", host -> reader.readHost(host, folder)),
        project.list("cables", reader::readCable));
  }

  private Switch readSwitch(Node node) {
    node.object("a switch", "name", "kind", "rate");
    node.required("name").text(name -> !name.contains("/"), "a switch's name", "leave out /");
    Switch read =
        new Switch(
            devices.claim(node),
            node.required("kind").choice(LinkKind.class),
            node.optional("rate", Node::rate));
    switches.put(read.name(), read);
    return read;
  }

  private Host readHost(Node node, Path folder) {
    if (hosts.size() == Job.MAX_HOSTS) {
      throw node.fault("there are more than " + Job.MAX_HOSTS + " hosts", "split the project");
    }
    Host host = HostReader.read(node, devices, folder);
    hosts.put(host.name(), host);
    return host;
  }

  private Cable readCable(Node node) {
    List<Node> ends = node.items();
    if (ends.size() != 2) {
      throw node.fault(
          "a cable has " + Words.count(ends.size(), "end"),
          "give two, as in [\"node1/eth0\", \"lan\"]");
    }
    Cable cable = Cable.between(ends.getFirst().text(), ends.getLast().text());
    if (cable.from().equals(cable.to())) {
      throw node.fault(
          "a cable joins " + Words.shown(cable.to().toString()) + " to itself", "remove it");
    }
    LinkKind from = plugIn(node, cable.from());
    LinkKind to = plugIn(node, cable.to());
    if (from != to) {
      throw node.fault(
          "%s is %s, but %s is %s".formatted(cable.from(), from.label(), cable.to(), to.label()),
          "cable it to a port or a switch of its own kind");
    }
    return cable;
  }

  private LinkKind plugIn(Node node, End end) {
    String port = end.port();
    Switch aSwitch = switches.get(end.device());
    Host host = hosts.get(end.device());
    if (port == null && aSwitch != null) return aSwitch.kind();
    if (port == null || host == null) throw unknownDevice(node, end);
    HostReader.oneOf(
        node, port, host.sockets(), "a port of " + host.name() + " that takes a cable");
    if (!cabled.add(end)) throw node.fault(end + " has two cables", "remove one");
    return host.kindOf(port);
  }

  private Fault unknownDevice(Node node, End end) {
    String name = end.device();
    if (hosts.containsKey(name)) {
      return node.fault("a cable to " + name + " names no port", "write it like " + name + "/eth0");
    }
    if (switches.containsKey(name)) {
      return node.fault("a switch has no named ports", "write " + name);
    }
    return node.fault(
        Words.shown(name)
            + " is not a "
            + (end.isSwitch() ? "switch" : "host")
            + " of this project",
        Nearest.to(name, end.isSwitch() ? switches.keySet() : hosts.keySet())
            .map(nearest -> "write " + nearest)
            .orElse("add it, or remove the cable"));
  }
}
