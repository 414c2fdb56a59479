package muster.engine.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.cluster.Rate;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads what iblinkinfo prints, under headings or, with -l, a line at a time. */
final class LinkInfoFile {
  private static final Pattern HEADING =
      Pattern.compile("(Switch|CA|Router):? (?:0x(\\p{XDigit}{16}) )?(.*):");
  private static final Pattern NEAR =
      Pattern.compile(
          "(?:0x(\\p{XDigit}{16}) )?(?:\"(.{0,200})\" )?(\\d{1,5}) (\\d{1,3})\\[[ \\d]*+\\] ==\\(");
  private static final Pattern FAR =
      Pattern.compile(
          "==> (?:0x(\\p{XDigit}{16}) )?(\\d{1,5}) (\\d{1,3})\\[[ \\d]*+\\] \"(.{0,200})\"");
  private static final Pattern NOWHERE =
      Pattern.compile("==> (?:\\[ \\] \"\"|\"Port not available\")");
  private static final Pattern SPEED =
      Pattern.compile("==\\( ?(\\d{1,2})X (\\d++)[.\\d]*+ Gbps( \\(FDR10\\))?");

  /** By the whole part of a lane's Gb/s. */
  private static final Map<String, String> GENERATIONS =
      Map.of(
          "2", "SDR", "5", "DDR", "10", "QDR", "14", "FDR", "25", "EDR", "53", "HDR", "106", "NDR",
          "212", "XDR");

  private static final String AGAIN = "save the output of iblinkinfo again, whole";

  /** What both ends of a link know of a port. An adapter's ports each have a LID of their own. */
  private record Name(String description, String lid) {}

  private record Side(Name name, @Nullable String guid, String port) {}

  private record Row(
      int index, @Nullable String type, Side near, @Nullable Side far, @Nullable Rate rate) {}

  private final TextFile file;
  private final Map<Name, FabricNode> switches = new LinkedHashMap<>();
  private final Map<List<String>, Map<String, Integer>> lidsAtPort = new HashMap<>();
  private final Set<Name> adapters = new HashSet<>();

  private LinkInfoFile(TextFile file) {
    this.file = file;
  }

  static boolean recognises(TextFile file) {
    return file.hasLineStarting(NEAR);
  }

  static Fabric read(TextFile file) {
    LinkInfoFile reader = new LinkInfoFile(file);
    List<Row> rows = reader.rows();
    reader.findSwitches(rows);
    Fabric fabric = new Fabric();
    reader.switches.values().forEach(fabric::put);
    for (Row row : rows) {
      if (row.far == null) continue;
      FabricNode near = reader.node(row.near);
      FabricNode far = reader.node(row.far);
      fabric.link(
          near,
          near.port(row.near.port, file, row.index),
          far,
          far.port(row.far.port, file, row.index),
          row.rate);
    }
    return fabric;
  }

  private List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    List<String> lines = file.lines();
    Matcher heading = null;
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      Matcher next = HEADING.matcher(line);
      if (next.matches()) heading = next;
      if (line.contains("==(")) rows.add(row(index, line, heading));
    }
    return rows;
  }

  private Row row(int index, String line, @Nullable Matcher heading) {
    Matcher near = NEAR.matcher(line);
    Matcher far = FAR.matcher(line);
    boolean linked = far.find();
    if (!near.lookingAt() || !(linked || NOWHERE.matcher(line).find())) {
      throw file.fault(index, Words.shown(line) + " is not a whole link", AGAIN);
    }
    Side other =
        linked
            ? new Side(new Name(far.group(4).strip(), far.group(2)), far.group(1), far.group(3))
            : null;
    if (near.group(2) != null) {
      Side own =
          new Side(new Name(near.group(2).strip(), near.group(3)), near.group(1), near.group(4));
      return new Row(index, null, own, other, rate(line));
    }
    if (heading == null) {
      throw file.fault(index, "the link has no Switch: or CA: line above it", AGAIN);
    }
    Side own =
        new Side(
            new Name(heading.group(3).strip(), near.group(3)), heading.group(2), near.group(4));
    return new Row(index, heading.group(1), own, other, rate(line));
  }

  /** Without headings, a switch is known by its ports, which all have one GUID. */
  private void findSwitches(List<Row> rows) {
    Map<String, Integer> portsOfGuid = new HashMap<>();
    rows.stream()
        .map(row -> row.near)
        .distinct()
        .forEach(side -> portsOfGuid.merge(String.valueOf(side.guid), 1, Integer::sum));
    for (Row row : rows) {
      boolean isSwitch =
          row.type == null
              ? portsOfGuid.getOrDefault(String.valueOf(row.near.guid), 0) > 1
              : row.type.equals("Switch");
      if (isSwitch) {
        addSwitch(row.near, row);
      } else {
        adapters.add(row.near.name);
      }
    }
    // A partial listing has nodes that appear only at the far end of a link.
    for (Row row : rows) {
      Side far = row.far;
      if (far == null || adapters.contains(far.name) || switches.containsKey(far.name)) continue;
      if (adapters.contains(row.near.name) || Description.isManagedSwitch(far.name.description)) {
        addSwitch(far, row);
      }
    }
  }

  private void addSwitch(Side side, Row row) {
    String guid =
        Objects.requireNonNullElse(side.guid, side.name.description + " lid" + side.name.lid);
    FabricNode node =
        switches.computeIfAbsent(
            side.name, name -> new FabricNode(guid, true, name.description, 0, null));
    if (!node.guid().equals(guid)) {
      throw file.fault(
          row.index,
          "two switches are described as "
              + Words.shown(side.name.description)
              + " and have the same LID",
          "import the output of ibnetdiscover, which tells them apart");
    }
  }

  /**
   * Ports with one description are one adapter's, until a port number comes again under another
   * LID.
   */
  private FabricNode node(Side side) {
    FabricNode known = switches.get(side.name);
    if (known != null) return known;
    String description = side.name.description;
    if (Description.ofAdapter(description).isEmpty()) {
      return new FabricNode("lid " + side.name.lid, false, description, 0, null);
    }
    Map<String, Integer> lids =
        lidsAtPort.computeIfAbsent(List.of(description, side.port), _ -> new HashMap<>());
    int occurrence = lids.computeIfAbsent(side.name.lid, _ -> lids.size());
    return new FabricNode(description + "#" + occurrence, false, description, 0, null);
  }

  private static @Nullable Rate rate(String line) {
    Matcher speed = SPEED.matcher(line);
    if (!speed.find()) return null;
    String generation = speed.group(3) == null ? GENERATIONS.get(speed.group(2)) : "FDR10";
    return generation == null ? null : Rate.parse(speed.group(1) + "x" + generation).orElse(null);
  }
}
