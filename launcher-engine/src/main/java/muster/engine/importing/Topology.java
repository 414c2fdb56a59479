package muster.engine.importing;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.cluster.Switch;
import muster.engine.importing.SwitchMatcher.Listed;
import muster.engine.merge.Cabling;
import muster.engine.merge.Draft;
import muster.engine.merge.Source;

/** Slurm's tree of switches. It knows no ports, so it uses the drawn ones where it can. */
record Topology(List<Branch> branches) implements Source {
  record Branch(String name, List<String> nodes, List<String> children) {}

  @Override
  public void drawOn(Draft draft) {
    LinkKind kind = kind(draft);
    Map<String, Listed> listed = new LinkedHashMap<>();
    Function<String, Listed> named =
        name -> listed.computeIfAbsent(name, _ -> new Listed(new Switch(name, kind)));
    for (Branch branch : branches) {
      Listed each = named.apply(branch.name);
      branch.nodes.forEach(node -> each.sockets().addAll(sockets(draft.host(node), kind)));
      each.neighbours().addAll(branch.children);
      branch.children.forEach(child -> named.apply(child).neighbours().add(branch.name));
    }
    SwitchMatcher matcher = new SwitchMatcher(draft, listed.values());
    boolean joined = leavesAreJoined(draft, matcher);
    Map<String, Set<End>> leavesOfHost = new LinkedHashMap<>();
    for (Branch branch : branches) {
      if (joined && branch.nodes.isEmpty()) continue;
      String name = matcher.draw(named.apply(branch.name));
      for (String node : branch.nodes) {
        leavesOfHost
            .computeIfAbsent(draft.host(node).name(), _ -> new LinkedHashSet<>())
            .add(new End(name, null));
      }
      for (String child : joined ? List.<String>of() : branch.children) {
        String childName = matcher.draw(named.apply(child));
        draft
            .cabling()
            .join(childName, name, Math.max(1, draft.cabling().countBetween(childName, name)));
      }
    }
    leavesOfHost.forEach((host, leaves) ->
        leaves.forEach(leaf -> plug(draft, draft.host(host), kind, leaf, leaves)));
    draft.removeEmptiedSwitches();
  }

  /** That of a switch of the same name, or else InfiniBand if most nodes have it. */
  private LinkKind kind(Draft draft) {
    List<Host> hosts =
        branches.stream().flatMap(branch -> branch.nodes.stream()).map(draft::host).toList();
    long onFabric =
        hosts.stream().filter(host -> !sockets(host, LinkKind.INFINIBAND).isEmpty()).count();
    return branches.stream()
        .flatMap(branch -> draft.findSwitch(branch.name).stream())
        .map(Switch::kind)
        .findFirst()
        .orElse(onFabric * 2 > hosts.size() ? LinkKind.INFINIBAND : LinkKind.ETHERNET);
  }

  /** Slurm's tree often has one made-up root, which must not be added over the real spines. */
  private boolean leavesAreJoined(Draft draft, SwitchMatcher matcher) {
    Networks networks = Networks.of(draft.original());
    List<Optional<String>> found =
        branches.stream()
            .filter(branch -> !branch.nodes.isEmpty())
            .map(leaf ->
                matcher
                    .drawnAs(leaf.name)
                    .flatMap(name -> networks.at(new End(name, null)))
                    .map(Network::name))
            .distinct()
            .toList();
    return found.size() == 1 && found.getFirst().isPresent();
  }

  /**
   * Moves a cabled port that is on none of the host's leaves, or else takes a free or a new one.
   */
  private static void plug(Draft draft, Host host, LinkKind kind, End leaf, Set<End> leaves) {
    Cabling cabling = draft.cabling();
    List<End> sockets = sockets(host, kind);
    if (sockets.stream().anyMatch(socket -> cabling.farEnd(socket).equals(Optional.of(leaf)))) {
      return;
    }
    End chosen =
        sockets.stream()
            .filter(socket ->
                cabling
                    .farEnd(socket)
                    .filter(far -> far.isSwitch() && !leaves.contains(far))
                    .isPresent())
            .findFirst()
            .or(() ->
                sockets.stream().filter(socket -> cabling.farEnd(socket).isEmpty()).findFirst())
            .orElseGet(() -> addSocket(draft, host, kind));
    Optional<End> from = cabling.farEnd(chosen);
    for (HostInterface nic : host.interfaces()) {
      List<End> bundle =
          host.carriersOf(nic).stream().map(port -> new End(host.name(), port)).toList();
      if (!nic.isBond() || !bundle.contains(chosen)) continue;
      bundle.stream()
          .filter(mate -> cabling.farEnd(mate).equals(from))
          .forEach(mate -> cabling.plug(mate, leaf));
    }
    cabling.plug(chosen, leaf);
  }

  private static End addSocket(Draft draft, Host host, LinkKind kind) {
    int index = 0;
    if (kind == LinkKind.ETHERNET) {
      while (host.findInterface("eth" + index).isPresent()) index++;
      draft.put(
          host.withInterfaces(
              Stream.concat(host.interfaces().stream(), Stream.of(HostInterface.of("eth" + index)))
                  .toList()));
      return new End(host.name(), "eth" + index);
    }
    while (host.findAdapter(Adapter.UNKNOWN_STEM + index).isPresent()) index++;
    Adapter adapter = new Adapter(Adapter.UNKNOWN_STEM + index, kind, null, null, 1);
    draft.put(host.withAdapter(adapter));
    return new End(host.name(), adapter.portName(1));
  }

  private static List<End> sockets(Host host, LinkKind kind) {
    return host.sockets().stream()
        .filter(port -> host.kindOf(port) == kind)
        .map(port -> new End(host.name(), port))
        .toList();
  }
}
