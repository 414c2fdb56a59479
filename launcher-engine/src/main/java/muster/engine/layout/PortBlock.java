package muster.engine.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.layout.Shape.Face;
import org.jspecify.annotations.Nullable;

/** The rows of text that one interface, bond or adapter takes on its host's card. */
record PortBlock(Kind kind, List<Row> rows) {
  static final double COLUMN_GAP = 14;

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
    host.interfaces().forEach(nic -> bonded.addAll(nic.members()));
    List<PortBlock> blocks = new ArrayList<>();
    for (HostInterface nic : host.interfaces()) {
      if (nic.isBond()) {
        blocks.add(bond(host, nic, isCabled));
      } else if (nic.port() == null && !bonded.contains(nic.name())) {
        Row port = port(nic.name(), nic.name(), isCabled);
        blocks.add(new PortBlock(Kind.INTERFACE, beside(List.of(port), addresses(nic))));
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
    List<Row> members = new ArrayList<>();
    for (String member : bond.members()) {
      boolean overAdapter = host.findInterface(member).map(HostInterface::port).isPresent();
      members.add(overAdapter ? new Row(null, member, "") : port(member, member, isCabled));
    }
    List<String> tails = new ArrayList<>(List.of(words(bond.name(), bond.mode())));
    tails.addAll(addresses(bond));
    return new PortBlock(Kind.BOND, beside(members, tails));
  }

  private static PortBlock adapter(Host host, Adapter adapter, Predicate<String> isCabled) {
    String make = adapter.model() == null ? adapter.driver() : adapter.model();
    List<Row> rows = new ArrayList<>(List.of(new Row(null, words(adapter.name(), make), "")));
    int number = 1;
    for (String port : adapter.portNames()) {
      List<String> tails = new ArrayList<>();
      for (HostInterface nic : host.interfaces()) {
        if (!port.equals(nic.port())) continue;
        if (nic.addresses().isEmpty()) tails.add(nic.name());
        addresses(nic).forEach(address -> tails.add(words(nic.name(), address)));
      }
      rows.addAll(beside(List.of(port(port, "port " + number++, isCabled)), tails));
    }
    return new PortBlock(Kind.ADAPTER, rows);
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
  private static List<String> addresses(HostInterface nic) {
    return nic.addresses().stream().map(address -> address.split("/", 2)[0]).toList();
  }

  private static String words(String first, @Nullable String second) {
    return Stream.of(first, second).filter(Objects::nonNull).collect(Collectors.joining(" "));
  }
}
