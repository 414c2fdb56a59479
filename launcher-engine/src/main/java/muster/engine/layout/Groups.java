package muster.engine.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Login;
import muster.engine.cluster.Networks;
import muster.engine.project.Arrangement;

/** A cluster's groups of like hosts. */
public final class Groups {
  private static final int FEWEST = 3;

  /** A larger cluster is a blur when all of it is in sight, so it starts with its groups closed. */
  private static final int MOST_HOSTS_SHOWN_AT_FIRST = 2000;

  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** All that like hosts share. */
  private record Likeness(String stem, Host hardware, List<List<End>> peers) {}

  private final List<Group> all = new ArrayList<>();
  private final Map<String, Group> byHost = new HashMap<>();

  Groups(List<Host> drawn, Networks networks, Arrangement arrangement) {
    Map<Likeness, List<String>> alike = new LinkedHashMap<>();
    for (Host host : drawn) {
      alike.computeIfAbsent(likeness(host, networks), _ -> new ArrayList<>()).add(host.name());
    }
    boolean crowded = drawn.size() > MOST_HOSTS_SHOWN_AT_FIRST;
    for (List<String> hosts : alike.values()) {
      if (hosts.size() < FEWEST) continue;
      String name = Arrangement.groupLedBy(hosts.getFirst());
      boolean collapsed =
          arrangement.collapsed().contains(name)
              || (crowded && !arrangement.expanded().contains(name));
      var group = new Group(List.copyOf(hosts), collapsed, crowded);
      all.add(group);
      hosts.forEach(host -> byHost.put(host, group));
    }
  }

  public List<Group> all() {
    return List.copyOf(all);
  }

  public Optional<Group> of(Subject subject) {
    return Optional.ofNullable(
        subject.kind() == Subject.Kind.HOST ? byHost.get(subject.name()) : null);
  }

  /** The host whose card shows this one: itself, unless its group is collapsed. */
  String standIn(String host) {
    Group group = byHost.get(host);
    return group != null && group.collapsed() ? group.leader() : host;
  }

  /** The hosts that a card shows. */
  List<String> behind(String host) {
    Group group = byHost.get(host);
    return group != null && group.collapsed() ? group.hosts() : List.of(host);
  }

  private static Likeness likeness(Host host, Networks networks) {
    List<HostInterface> interfaces = new ArrayList<>();
    for (HostInterface nic : host.interfaces()) {
      interfaces.add(nic.withAddresses(Collections.nCopies(nic.addresses().size(), "")));
    }
    List<List<End>> peers = new ArrayList<>();
    for (String socket : host.sockets()) {
      var end = new End(host.name(), socket);
      List<End> others = new ArrayList<>();
      networks.cablesAt(end).forEach(c -> others.add(c.from().equals(end) ? c.to() : c.from()));
      peers.add(others);
    }
    var hardware = new Host("", host.slots(), interfaces, host.adapters(), Login.DEFAULT);
    return new Likeness(DIGITS.matcher(host.name()).replaceAll("#"), hardware, peers);
  }
}
