package muster.engine.importing;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import muster.engine.cluster.Switch;
import muster.engine.importing.SwitchMatcher.Listed;
import muster.engine.merge.Cabling;
import muster.engine.merge.Draft;
import muster.engine.merge.Source;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** An InfiniBand fabric as ibnetdiscover or iblinkinfo lists it. */
final class Fabric implements Source {
  static final String NAMING_ADVICE =
      "run rdma-ndd on their hosts so that each adapter carries its host's name, or discover the hosts";

  private static final int GUID_DIGITS_IN_A_NAME = 6;
  private static final int EXAMPLES = 3;
  private static final Pattern NUMBER = Pattern.compile("\\d{1,19}");

  record Port(String guid, int number) {}

  private record Link(Port one, Port other) {}

  private final Map<String, FabricNode> nodes = new LinkedHashMap<>();
  private final Map<Set<Port>, Link> links = new LinkedHashMap<>();
  private final Map<String, Rate> fastest = new HashMap<>();

  void put(FabricNode node) {
    nodes.put(node.guid(), node);
  }

  /** A listing shows each cable from both ends. A node that has its own entry is kept as it is. */
  void link(FabricNode one, int onePort, FabricNode other, int otherPort, @Nullable Rate rate) {
    if (one.guid().equals(other.guid())) return;
    Link link = new Link(note(one, onePort, rate), note(other, otherPort, rate));
    links.putIfAbsent(Set.of(link.one, link.other), link);
  }

  boolean isEmpty() {
    return nodes.values().stream()
        .noneMatch(
            node -> node.isSwitch() || Description.ofAdapter(node.description()).isPresent());
  }

  /** A switch's own aggregation node is no host, and is left out in silence. */
  Optional<Finding> namelessAdapters(String file) {
    List<String> nameless =
        nodes.values().stream()
            .filter(node -> !node.isSwitch() && Description.ofAdapter(node.description()).isEmpty())
            .filter(node -> !node.description().contains("Aggregation Node"))
            .map(node -> "\n" + Words.shown(node.description()) + " (" + node.guid() + ")")
            .toList();
    if (nameless.isEmpty()) return Optional.empty();
    String message =
        "%s has %s with no host's name, left out of the drawing:%s"
            .formatted(
                file,
                Words.count(nameless.size(), "adapter"),
                nameless.stream().limit(EXAMPLES).collect(Collectors.joining()));
    return Optional.of(Finding.warning("nameless-adapter", message, NAMING_ADVICE));
  }

  @Override
  public void drawOn(Draft draft) {
    List<FabricNode> sorted = inOrder(nodes.values(), FabricNode::description);
    FabricAdapters adapters = new FabricAdapters(draft, sorted, fastest);
    Map<String, Listed> listed = listSwitches(sorted);
    for (Link link : links.values()) {
      introduce(listed, adapters, link.one, link.other);
      introduce(listed, adapters, link.other, link.one);
    }
    SwitchMatcher matcher = new SwitchMatcher(draft, listed.values());
    Map<String, End> switches = new HashMap<>();
    listed.forEach((guid, each) -> switches.put(guid, new End(matcher.draw(each), null)));
    Map<End, End> farEnds = new HashMap<>();
    Map<List<String>, Integer> trunks = new HashMap<>();
    for (Link link : links.values()) {
      End one = adapters.socket(link.one).orElse(switches.get(link.one.guid));
      End other = adapters.socket(link.other).orElse(switches.get(link.other.guid));
      if (one == null || other == null) continue;
      farEnds.put(one, other);
      farEnds.put(other, one);
      if (one.isSwitch() && other.isSwitch()) {
        trunks.merge(Stream.of(one.device(), other.device()).sorted().toList(), 1, Integer::sum);
      }
    }
    recable(draft.cabling(), adapters.sockets(), farEnds, new HashSet<>(switches.values()));
    inOrder(trunks.keySet(), pair -> String.join(" ", pair))
        .forEach(pair ->
            draft.cabling().join(pair.getFirst(), pair.getLast(), trunks.getOrDefault(pair, 0)));
    draft.removeEmptiedSwitches();
  }

  /** A port that the listing lacks may be on another fabric, but it is not on this one. */
  private static void recable(
      Cabling cabling, List<End> sockets, Map<End, End> farEnds, Set<End> switches) {
    for (End socket : sockets) {
      End far = farEnds.get(socket);
      if (far != null) {
        cabling.plug(socket, far);
      } else if (cabling.farEnd(socket).filter(switches::contains).isPresent()) {
        cabling.unplug(socket);
      }
    }
  }

  private static void introduce(
      Map<String, Listed> listed, FabricAdapters adapters, Port near, Port far) {
    Listed each = listed.get(near.guid);
    if (each == null) return;
    adapters.socket(far).ifPresent(each.sockets()::add);
    Optional.ofNullable(listed.get(far.guid)).map(Listed::name).ifPresent(each.neighbours()::add);
  }

  /** A switch with no name, or with one that others have too, is known by the end of its GUID. */
  private Map<String, Listed> listSwitches(List<FabricNode> sorted) {
    List<FabricNode> switches = sorted.stream().filter(FabricNode::isSwitch).toList();
    Map<String, Integer> uses = new HashMap<>();
    switches.forEach(node ->
        Description.ofSwitch(node.description())
            .ifPresent(name -> uses.merge(name, 1, Integer::sum)));
    Map<String, Listed> listed = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>();
    for (FabricNode node : switches) {
      String name = Description.ofSwitch(node.description()).orElse("switch");
      String guid = node.guid().replaceAll("\\W", "");
      if (uses.getOrDefault(name, 0) != 1) {
        name += "-" + guid.substring(Math.max(0, guid.length() - GUID_DIGITS_IN_A_NAME));
      }
      if (!taken.add(name)) name += "-" + listed.size();
      listed.put(
          node.guid(), new Listed(new Switch(name, LinkKind.INFINIBAND, fastest.get(node.guid()))));
    }
    return listed;
  }

  private Port note(FabricNode node, int port, @Nullable Rate rate) {
    nodes.put(node.guid(), nodes.getOrDefault(node.guid(), node).withPort(port));
    if (rate != null) fastest.merge(node.guid(), rate, Rate::faster);
    return new Port(node.guid(), port);
  }

  /** With node2 before node10. The tools list in the order of their own walk. */
  private static <T> List<T> inOrder(Collection<T> items, Function<T, String> nameOf) {
    return items.stream()
        .map(item ->
            Map.entry(
                NUMBER
                    .matcher(nameOf.apply(item))
                    .replaceAll(
                        digits -> "0".repeat(19 - digits.group().length()) + digits.group()),
                item))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }
}
