package muster.engine.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Addresses;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.job.Job;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;

/** Reads one host, and checks the references inside it. */
final class HostReader {
  private static final int MAX_VLAN = 4094;
  private static final int MAX_DEVICES = 4096;

  private final String hostName;
  private final Names interfaceNames;
  private final Names adapterNames;
  private final List<String> bondable = new ArrayList<>();
  private final List<String> allInterfaces = new ArrayList<>();
  private final Set<String> enlisted = new HashSet<>();
  private final List<String> adapterPorts = new ArrayList<>();

  private HostReader(String hostName) {
    this.hostName = hostName;
    interfaceNames = new Names("interfaces of " + hostName);
    adapterNames = new Names("adapters of " + hostName);
  }

  static Host read(Node node, Names devices, Path folder) {
    node.object("a host", "name", "slots", "ssh", "java", "interfaces", "adapters");
    node.required("name").text(HostNames::isValid, "a host name", HostNames.ADVICE);
    return new HostReader(devices.claim(node)).host(node, folder);
  }

  /** Requires that a reference names one of the candidates. */
  static String oneOf(Node node, String name, List<String> candidates, String what) {
    if (candidates.contains(name)) return name;
    throw node.fault(
        Words.shown(name) + " is not " + what,
        candidates.isEmpty() ? "add it, or remove this" : Nearest.advice(name, candidates));
  }

  private Host host(Node node, Path folder) {
    List<Node> nics = node.list("interfaces", Function.identity());
    if (nics.size() + node.list("adapters", Function.identity()).size() > MAX_DEVICES) {
      throw node.fault(
          hostName + " has more than " + MAX_DEVICES + " interfaces and adapters",
          "draw only those that jobs may use");
    }
    for (Node nic : nics) {
      nic.object(
          "an interface",
          "name",
          "addresses",
          "mtu",
          "rate",
          "members",
          "mode",
          "bridge",
          "parent",
          "vlan",
          "port");
      String name = interfaceNames.claim(nic);
      allInterfaces.add(name);
      if (!isBridge(nic) && nic.list("members", Node::text).isEmpty()) bondable.add(name);
    }
    List<Adapter> adapters = node.list("adapters", this::adapter);
    Host host =
        new Host(
            hostName,
            node.optional("slots", slots -> slots.number(0, Job.MAX_RANKS)),
            nics.stream().map(this::hostInterface).toList(),
            adapters,
            login(node, folder));
    for (int at = 0; at < nics.size(); at++) {
      HostInterface nic = host.interfaces().get(at);
      if (!nic.lower().isEmpty() && ridesOnItself(host, nic)) {
        throw nics.get(at)
            .fault(
                nic.name() + " of " + hostName + " rides on itself",
                "check its members and its parent");
      }
    }
    return host;
  }

  private static boolean ridesOnItself(Host host, HostInterface nic) {
    return host.below(nic).stream().anyMatch(each -> each.lower().contains(nic.name()));
  }

  private Adapter adapter(Node node) {
    node.object("an adapter", "name", "kind", "driver", "model", "ports", "rate", "over");
    adapterNames.claim(node);
    Adapter adapter =
        new Adapter(
            deviceName(node),
            node.required("kind").choice(LinkKind.class),
            node.optional("driver", Node::text),
            node.optional("model", Node::text),
            node.optional("ports", ports -> ports.number(1, Adapter.MAX_PORTS), 1),
            node.optional("rate", Node::rate),
            node.optional("over", this::anyInterface));
    if (adapter.over() == null) {
      adapterPorts.addAll(adapter.portNames());
    } else if (!adapter.isRoce()) {
      throw node.fault(
          adapter.name() + " is " + adapter.kind().label() + ", so it cannot run over an interface",
          "remove \"over\", or make its kind ethernet");
    }
    return adapter;
  }

  private HostInterface hostInterface(Node node) {
    boolean bridge = isBridge(node);
    HostInterface nic =
        new HostInterface(
            deviceName(node),
            node.list("addresses", HostReader::address),
            node.optional("mtu", mtu -> mtu.number(HostInterface.MIN_MTU, HostInterface.MAX_MTU)),
            node.list("members", member -> member(member, bridge)),
            node.optional("mode", Node::scalar),
            node.optional(
                "port",
                port -> oneOf(port, port.text(), adapterPorts, "an adapter port of " + hostName)),
            node.optional("rate", Node::rate),
            bridge,
            node.optional("parent", this::anyInterface),
            node.optional("vlan", vlan -> vlan.number(0, MAX_VLAN)));
    boolean hasMembers = bridge || nic.isBond();
    if (hasMembers && (nic.port() != null || nic.parent() != null)) {
      String extra = nic.port() != null ? "port" : "parent";
      throw node.fault(
          "the %s %s has a %s of its own".formatted(bridge ? "bridge" : "bond", nic.name(), extra),
          "give the " + extra + " to its members");
    }
    if (nic.port() != null && nic.parent() != null) {
      throw node.fault(nic.name() + " has both a port and a parent", "remove one");
    }
    if (nic.vlan() != null && nic.parent() == null) {
      throw node.fault(
          "the VLAN " + nic.name() + " has no \"parent\"", "name the interface that it rides on");
    }
    return nic;
  }

  private static boolean isBridge(Node nic) {
    return nic.optional("bridge", Node::flag, false);
  }

  private String anyInterface(Node node) {
    return oneOf(node, node.text(), allInterfaces, "an interface of " + hostName);
  }

  private String member(Node node, boolean ofBridge) {
    String name =
        ofBridge
            ? anyInterface(node)
            : oneOf(node, node.text(), bondable, "a plain interface of " + hostName);
    if (!enlisted.add(name)) {
      throw node.fault(
          name + " of " + hostName + " is a member twice", "keep it in one bond or bridge");
    }
    return name;
  }

  private static String deviceName(Node owner) {
    return owner
        .required("name")
        .text(
            name -> name.indexOf('/') < 0 && name.indexOf(',') < 0,
            "a device's name",
            "leave out / and ,");
  }

  private static String address(Node node) {
    return node.text(
        text -> Addresses.subnetOf(text).isPresent(),
        "an address with a prefix length",
        "write it like 10.1.0.7/24");
  }

  private static Login login(Node host, Path folder) {
    String java = host.optional("java", Node::text);
    return host.optional(
        "ssh",
        ssh -> {
          ssh.object("ssh", "address", "user", "port", "key", "jump");
          return new Login(
              ssh.optional(
                  "address",
                  name -> name.text(HostNames::isValid, "a host name", HostNames.ADVICE)),
              ssh.optional("user", HostReader::sshWord),
              ssh.optional("port", port -> port.number(1, 65535)),
              ssh.optional("key", key -> keyFile(key.text(), folder)),
              ssh.optional("jump", HostReader::sshWord),
              java);
        },
        new Login(null, null, null, null, null, java));
  }

  /** A project may come from anyone, and these words reach ssh's own % tokens. */
  private static String sshWord(Node node) {
    return node.text(
        text -> text.matches("[\\p{L}\\p{N}_\\[][\\p{L}\\p{N}_.,:@+/\\\\\\[\\]-]*"),
        "a user or a jump host",
        "write it as you would for ssh, with no spaces or quotes");
  }

  private static String keyFile(String path, Path folder) {
    return path.startsWith("~") ? path : UserFiles.resolve(folder, path).toString();
  }
}
