package muster.app.window.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.inspector.Sheet.Row;
import muster.app.window.inspector.Sheet.Section;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Typed;
import muster.engine.cluster.BondMode;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.edit.InterfaceEdits;
import muster.engine.edit.Refit;
import org.jspecify.annotations.Nullable;

/** A section for each interface of the selected hosts. Those of one name and role are one. */
final class InterfaceSections {
  private static final int MAX_VLAN = 4094;
  private static final int MOST_SHOWN = 64;

  private final List<Host> hosts;
  private final CableFields cables;
  private final Map<String, PartSet<HostInterface>> sets = new LinkedHashMap<>();
  private final Map<String, Host> byName = new HashMap<>();

  InterfaceSections(List<Host> hosts, CableFields cables) {
    this.hosts = hosts;
    this.cables = cables;
    for (Host host : hosts) {
      byName.put(host.name(), host);
      for (HostInterface nic : host.interfaces()) {
        String id = "interface-" + sets.size();
        sets.computeIfAbsent(title(host, nic), _ -> new PartSet<>(id, HostInterface::name))
            .put(host, nic);
      }
    }
  }

  /** Bonds and bridges come ahead of the ports that they are made of. */
  List<Section> sections(Predicate<HostInterface> wanted) {
    return sets.entrySet().stream()
        .filter(each -> wanted.test(each.getValue().first()))
        .sorted(Comparator.comparing(each -> each.getValue().first().members().isEmpty()))
        .limit(MOST_SHOWN)
        .map(each -> section(each.getKey(), each.getValue()))
        .toList();
  }

  private static String title(Host host, HostInterface nic) {
    String port = nic.port();
    if (port != null) {
      return (host.kindOf(port) == LinkKind.INFINIBAND ? "IPoIB " : "Interface ") + nic.name();
    }
    if (nic.bridge()) return "Bridge " + nic.name();
    if (nic.isBond()) return "Bond " + nic.name();
    return (nic.takesCable() ? "Port " : "VLAN ") + nic.name();
  }

  private Section section(String title, PartSet<HostInterface> set) {
    HostInterface first = set.first();
    Host host = Objects.requireNonNull(byName.get(set.hosts().iterator().next()));
    String owner =
        host.interfaces().stream()
            .filter(nic -> nic.members().contains(first.name()))
            .map(nic -> "in " + nic.name())
            .findFirst()
            .orElse("");
    boolean onlyAMember = !owner.isEmpty() && first.addresses().isEmpty();
    List<Row> rows = new ArrayList<>(List.of(set.nameField()));
    if (!onlyAMember) rows.add(AddressField.of(set));
    rows.addAll(roleRows(host, set));
    rows.add(
        field(
                set,
                "mtu",
                "MTU",
                HostInterface::mtu,
                (nic, text) ->
                    nic.withMtu(Typed.number(text, HostInterface.MIN_MTU, HostInterface.MAX_MTU)))
            .hinting("Not drawn"));
    String summary =
        String.join(
            " · ",
            Stream.of(owner, first.isHostOnly() ? "host-only" : "", set.share(hosts.size()))
                .filter(words -> !words.isEmpty())
                .toList());
    return new Section(set.id(), title, summary, !onlyAMember, rows, set.removal(title));
  }

  private List<Row> roleRows(Host host, PartSet<HostInterface> set) {
    HostInterface first = set.first();
    if (first.bridge()) return List.of(members(set).hinting("None: host-only"));
    if (first.isBond()) return List.of(members(set), mode(set));
    if (first.port() != null) {
      List<String> ports =
          host.adapters().stream().flatMap(card -> card.portNames().stream()).toList();
      return List.of(
          field(set, "port", "On", HostInterface::port, HostInterface::withPort).oneOf(ports));
    }
    if (first.parent() != null) {
      return List.of(
          field(set, "parent", "On", HostInterface::parent, HostInterface::withParent),
          field(
              set,
              "vlan",
              "Tag",
              HostInterface::vlan,
              (nic, text) -> nic.withVlan(Typed.number(text, 0, MAX_VLAN))));
    }
    List<End> sockets = set.hosts().stream().map(name -> new End(name, first.name())).toList();
    return List.of(
        cables.at(set.id() + "-cable", "Cable to", sockets, LinkKind.ETHERNET),
        field(
                set,
                "rate",
                "Rate",
                HostInterface::rate,
                (nic, text) -> nic.withRate(Typed.rate(text)))
            .suggesting(Typed.rates(LinkKind.ETHERNET))
            .hinting("Not drawn"));
  }

  private static Field members(PartSet<HostInterface> set) {
    return set.field(
        "members",
        "Members",
        nic -> String.join(", ", nic.members()),
        (host, nic, text) ->
            Refit.of(InterfaceEdits.setMembers(host, nic.name(), Typed.list(text))));
  }

  private static Field mode(PartSet<HostInterface> set) {
    Field mode = field(set, "mode", "Mode", HostInterface::mode, HostInterface::withMode);
    String meaning =
        BondMode.parse(Objects.toString(mode.value(), "")).map(BondMode::meaning).orElse("");
    return mode.oneOf(Typed.BOND_MODES).hinting("Not drawn").noting(Phrases.sentence(meaning));
  }

  private static Field field(
      PartSet<HostInterface> set,
      String key,
      String label,
      Function<HostInterface, @Nullable Object> read,
      BiFunction<HostInterface, String, HostInterface> write) {
    return set.field(
        key,
        label,
        read,
        (host, nic, text) ->
            Refit.of(InterfaceEdits.change(host, nic.name(), old -> write.apply(old, text))));
  }
}
