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
  private static final int MAX_PORTS = 64;
  private static final int MAX_DEVICES = 4096;

  private final String hostName;
  private final Names interfaceNames;
  private final Names adapterNames;
  private final List<String> bondable = new ArrayList<>();
  private final Set<String> bonded = new HashSet<>();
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
    List<Adapter> adapters = node.list("adapters", this::adapter);
    for (Node nic : nics) {
      nic.object("an interface", "name", "addresses", "mtu", "members", "mode", "port");
      String name = interfaceNames.claim(nic);
      if (nic.list("members", Node::text).isEmpty()) bondable.add(name);
    }
    return new Host(
        hostName,
        node.optional("slots", slots -> slots.number(0, Job.MAX_RANKS)),
        nics.stream().map(this::hostInterface).toList(),
        adapters,
        login(node, folder));
  }

  private Adapter adapter(Node node) {
    node.object("an adapter", "name", "kind", "driver", "model", "ports");
    adapterNames.claim(node);
    Adapter adapter =
        new Adapter(
            deviceName(node),
            node.required("kind").choice(LinkKind.class),
            node.optional("driver", Node::text),
            node.optional("model", Node::text),
            node.optional("ports", ports -> ports.number(1, MAX_PORTS), 1));
    adapterPorts.addAll(adapter.portNames());
    return adapter;
  }

  private HostInterface hostInterface(Node node) {
    HostInterface nic =
        new HostInterface(
            deviceName(node),
            node.list("addresses", HostReader::address),
            node.optional("mtu", mtu -> mtu.number(68, 65536)),
            node.list("members", this::member),
            node.optional("mode", Node::scalar),
            node.optional(
                "port",
                port -> oneOf(port, port.text(), adapterPorts, "an adapter port of " + hostName)));
    if (nic.isBond() && nic.port() != null) {
      throw node.fault(
          "the bond " + nic.name() + " has a port of its own", "give the port to its members");
    }
    return nic;
  }

  private String member(Node node) {
    String name = oneOf(node, node.text(), bondable, "a plain interface of " + hostName);
    if (!bonded.add(name)) {
      throw node.fault(name + " of " + hostName + " is a member twice", "keep it in one bond");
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
