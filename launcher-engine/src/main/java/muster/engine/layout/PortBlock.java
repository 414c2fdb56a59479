package muster.engine.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.layout.Shape.Face;
import org.jspecify.annotations.Nullable;

/** The rows of text that one interface, bond or adapter takes on its host's card. */
record PortBlock(Kind kind, List<Row> rows) {
  static final double COLUMN_GAP = 14;

  private static final double LONGEST_ROLE = 200;
  private static final int USUAL_MTU = 1500;

  enum Kind {
    INTERFACE,
    BOND,
    ADAPTER
  }

  /**
   * One line of the card.
   *
   * @param port as cables name it; null where no cable can go
   * @param lead the text at the edge
   * @param tail the text further in
   */
  record Row(@Nullable String port, String lead, String tail) {}

  static List<PortBlock> of(Host host, Predicate<String> isCabled) {
    Set<String> bonded = new HashSet<>();
    host.interfaces().stream()
        .filter(HostInterface::isBond)
        .forEach(bond -> bonded.addAll(bond.members()));
    List<PortBlock> blocks = new ArrayList<>();
    for (HostInterface nic : host.interfaces()) {
      if (nic.isBond()) {
        blocks.add(bond(host, nic, isCabled));
      } else if (nic.port() == null && !bonded.contains(nic.name())) {
        List<String> tails = new ArrayList<>(role(nic));
        tails.addAll(facts(nic));
        blocks.add(new PortBlock(Kind.INTERFACE, beside(List.of(row(nic, isCabled)), tails)));
      }
    }
    host.adapters().forEach(adapter -> blocks.add(adapter(host, adapter, isCabled)));
    return blocks;
  }

  Side side() {
    return kind == Kind.ADAPTER ? Side.RIGHT : Side.LEFT;
  }

  /** How far from the leads' start the tails start. */
  double tailIndent() {
    return COLUMN_GAP
        + rows.stream()
            .filter(row -> kind == Kind.BOND || !row.tail().isEmpty())
            .mapToDouble(row -> Face.CODE.widthOf(row.lead()))
            .max()
            .orElse(0);
  }

  double width() {
    double indent = tailIndent();
    double width = 0;
    for (Row row : rows) {
      width = Math.max(width, Face.CODE.widthOf(row.lead()));
      width = Math.max(width, indent + Face.CODE.widthOf(row.tail()));
    }
    return width;
  }

  private static PortBlock bond(Host host, HostInterface bond, Predicate<String> isCabled) {
    List<Row> members =
        bond.members().stream()
            .flatMap(member -> host.findInterface(member).stream())
            .map(member -> row(member, isCabled))
            .toList();
    List<String> tails = new ArrayList<>(List.of(words(bond.name(), bond.mode())));
    tails.addAll(facts(bond));
    return new PortBlock(Kind.BOND, beside(members, tails));
  }

  private static PortBlock adapter(Host host, Adapter adapter, Predicate<String> isCabled) {
    String make = adapter.model() == null ? adapter.driver() : adapter.model();
    String kind =
        switch (adapter.kind()) {
          case ETHERNET -> "RoCE";
          case MYRINET -> "Myrinet";
          case INFINIBAND -> null;
        };
    List<Row> rows = new ArrayList<>();
    rows.add(new Row(null, words(adapter.name(), make, kind, adapter.rate()), ""));
    if (adapter.over() != null) {
      rows.add(new Row(null, "over " + adapter.over(), ""));
      return new PortBlock(Kind.ADAPTER, rows);
    }
    int number = 1;
    for (String port : adapter.portNames()) {
      List<String> tails = new ArrayList<>();
      for (HostInterface nic : host.interfaces()) {
        if (!port.equals(nic.port())) continue;
        if (facts(nic).isEmpty()) tails.add(nic.name());
        facts(nic).forEach(fact -> tails.add(words(nic.name(), fact)));
      }
      rows.addAll(beside(List.of(port(port, "port " + number++, isCabled)), tails));
    }
    return new PortBlock(Kind.ADAPTER, rows);
  }

  private static Row row(HostInterface nic, Predicate<String> isCabled) {
    return nic.takesCable()
        ? port(nic.name(), words(nic.name(), nic.rate()), isCabled)
        : new Row(null, nic.name(), "");
  }

  /** What an interface with no socket of its own is, and what it rides on. */
  private static List<String> role(HostInterface nic) {
    if (nic.isHostOnly()) return List.of("host-only bridge");
    if (nic.bridge()) {
      return List.of(Face.CODE.fit("bridge of " + String.join(", ", nic.members()), LONGEST_ROLE));
    }
    if (nic.parent() == null) return List.of();
    return List.of((nic.vlan() == null ? "" : "VLAN " + nic.vlan() + " ") + "on " + nic.parent());
  }

  /** Its addresses, and its MTU unless that is Ethernet's usual one. */
  private static List<String> facts(HostInterface nic) {
    List<String> facts = new ArrayList<>(addresses(nic));
    if (nic.mtu() != null && nic.mtu() != USUAL_MTU) facts.add("MTU " + nic.mtu());
    return facts;
  }

  private static Row port(String port, String label, Predicate<String> isCabled) {
    return new Row(port, isCabled.test(port) ? label : label + " uncabled", "");
  }

  private static List<Row> beside(List<Row> leads, List<String> tails) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < Math.max(leads.size(), tails.size()); i++) {
      Row lead = i < leads.size() ? leads.get(i) : new Row(null, "", "");
      rows.add(new Row(lead.port(), lead.lead(), i < tails.size() ? tails.get(i) : ""));
    }
    return rows;
  }

  /** Without their prefix lengths, which the network's label gives. */
  static List<String> addresses(HostInterface nic) {
    return nic.addresses().stream().map(address -> address.split("/", 2)[0]).toList();
  }

  private static String words(@Nullable Object... words) {
    return Arrays.stream(words)
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }
}
