package muster.engine.edit;

import static muster.engine.edit.Edits.refusal;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.text.Ranges;

/** Lays cables, and refuses those that could not be plugged in. */
public final class Cabling {
  private final Project project;
  private final Map<String, Host> hosts;
  private final Map<End, End> peers = new HashMap<>();

  /** Knows one state of the project, so that it can answer often while a cable is dragged. */
  public Cabling(Project project) {
    this.project = project;
    hosts = project.cluster().hostsByName();
    for (Cable cable : project.cluster().cables()) {
      if (!cable.from().isSwitch()) peers.put(cable.from(), cable.to());
      if (!cable.to().isSwitch()) peers.put(cable.to(), cable.from());
    }
  }

  /** A cable that {@code from} already has is moved; {@code to} must be free. */
  public static Project connect(Project project, End from, End to) {
    new Cabling(project).check(from, to);
    Cable cable = from.isSwitch() && !to.isSwitch() ? new Cable(to, from) : new Cable(from, to);
    return lay(project, List.of(cable));
  }

  /**
   * Cables ports, other switches and hosts to a switch. Each host gives its first free link of the
   * switch's kind, all of a bond counting as one. While some are not yet on it, only those do.
   */
  public static Project toSwitch(Project project, Collection<Subject> selected, String name) {
    var cabling = new Cabling(project);
    var target = new End(name, null);
    Set<End> ends = new LinkedHashSet<>(Subject.ports(selected));
    for (String other : Subject.names(selected, Subject.Kind.SWITCH)) {
      if (!other.equals(name)) ends.add(new End(other, null));
    }
    ends.forEach(end -> cabling.check(end, target));
    List<String> names = Subject.names(selected, Subject.Kind.HOST);
    ends.addAll(cabling.nextLinks(names, target));
    if (ends.isEmpty()) {
      throw names.isEmpty()
          ? refusal("nothing is selected to cable to " + name, "select hosts or ports")
          : noFreePort(names, cabling.kindAt(target));
    }
    return lay(project, ends.stream().map(end -> new Cable(end, target)).toList());
  }

  /** The other switches of a kind that some of the selection could be cabled to. */
  public static List<Switch> switchesFor(Project project, Collection<Subject> selected) {
    var cabling = new Cabling(project);
    List<String> switches = Subject.names(selected, Subject.Kind.SWITCH);
    Set<LinkKind> kinds =
        Stream.of(
                Subject.ports(selected).stream(),
                switches.stream().map(name -> new End(name, null)),
                Subject.names(selected, Subject.Kind.HOST).stream()
                    .flatMap(name -> Stream.ofNullable(cabling.hosts.get(name)))
                    .flatMap(Cabling::sockets)
                    .filter(end -> !cabling.peers.containsKey(end)))
            .flatMap(ends -> ends)
            .filter(cabling::has)
            .map(cabling::kindAt)
            .collect(Collectors.toSet());
    return project.cluster().switches().stream()
        .filter(each -> kinds.contains(each.kind()) && !switches.contains(each.name()))
        .toList();
  }

  /** Throws the reason why these cannot be joined, if there is one. */
  public void check(End from, End to) {
    if (from.device().equals(to.device())) {
      throw refusal("a cable cannot join " + from.device() + " to itself", "pick another end");
    }
    if (kindAt(from) != kindAt(to)) {
      throw refusal(
          "%s is %s, but %s is %s".formatted(from, kindAt(from).label(), to, kindAt(to).label()),
          "cable it to a port or a switch of its own kind");
    }
    End peer = peers.get(to);
    if (peer != null && !peer.equals(from)) {
      throw refusal(to + " is already cabled to " + peer, "delete that cable, or drag it away");
    }
  }

  /** Where a cable from {@code from} would enter a host that it is dropped on. */
  public End freePort(String host, End from) {
    LinkKind kind = kindAt(from);
    return free(hostNamed(host), kind).stream()
        .findFirst()
        .orElseThrow(() -> noFreePort(List.of(host), kind));
  }

  /** A free port with the free ones of its bond, which are cabled as a bundle. */
  public List<End> bundleOf(End port) {
    Host host = hostNamed(port.device());
    if (peers.containsKey(port)) return List.of(port);
    return host.interfaces().stream()
        .filter(HostInterface::isBond)
        .map(bond -> host.carriersOf(bond).stream().map(p -> new End(host.name(), p)).toList())
        .filter(members -> members.contains(port))
        .findFirst()
        .orElse(List.of(port))
        .stream()
        .filter(member -> !peers.containsKey(member))
        .toList();
  }

  /** Whether the switch exists, or the host does and has the port. */
  public boolean has(End end) {
    Host host = hosts.get(end.device());
    return host == null ? switchAt(end).isPresent() : host.sockets().contains(end.port());
  }

  public boolean isFree(End end) {
    return !peers.containsKey(end);
  }

  public LinkKind kindAt(End end) {
    String port = end.port();
    if (!has(end)) throw gone(end.toString());
    return port == null ? switchAt(end).orElseThrow().kind() : hostNamed(end.device()).kindOf(port);
  }

  private Optional<Switch> switchAt(End end) {
    return project.cluster().switches().stream()
        .filter(each -> end.isSwitch() && each.name().equals(end.device()))
        .findFirst();
  }

  private List<End> nextLinks(List<String> names, End target) {
    LinkKind kind = kindAt(target);
    List<Host> all = names.stream().map(this::hostNamed).toList();
    List<Host> newcomers =
        all.stream()
            .filter(host -> sockets(host).noneMatch(end -> target.equals(peers.get(end))))
            .toList();
    return (newcomers.isEmpty() ? all : newcomers)
        .stream()
            .flatMap(host -> free(host, kind).stream().limit(1))
            .flatMap(port -> bundleOf(port).stream())
            .toList();
  }

  private List<End> free(Host host, LinkKind kind) {
    return sockets(host).filter(end -> !peers.containsKey(end) && kindAt(end) == kind).toList();
  }

  private static Stream<End> sockets(Host host) {
    return host.sockets().stream().map(port -> new End(host.name(), port));
  }

  private Host hostNamed(String name) {
    Host host = hosts.get(name);
    if (host == null) throw gone(name);
    return host;
  }

  private static Project lay(Project project, List<Cable> wanted) {
    List<Cable> old = project.cluster().cables();
    Set<Cable> laid = new HashSet<>(old);
    List<Cable> added =
        wanted.stream().filter(c -> c.joinsSwitches() || !laid.contains(c)).toList();
    Set<End> ports = new HashSet<>();
    added.forEach(cable -> cable.ends().stream().filter(e -> !e.isSwitch()).forEach(ports::add));
    return Edits.withCables(
        project, Edits.plus(Edits.withoutCablesAt(old, ports::contains), added));
  }

  private static FindingException gone(String what) {
    return refusal(what + " is no longer drawn", "select it again");
  }

  private static FindingException noFreePort(List<String> hosts, LinkKind kind) {
    return refusal(
        "there is no free " + kind.label() + " port on " + Ranges.foldHosts(hosts),
        "add " + (kind == LinkKind.ETHERNET ? "a port" : "a card") + " from the palette");
  }
}
