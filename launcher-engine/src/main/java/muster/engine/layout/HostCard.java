package muster.engine.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.layout.PortBlock.Kind;
import muster.engine.layout.PortBlock.Row;
import muster.engine.layout.Shape.Align;
import muster.engine.layout.Shape.Box;
import muster.engine.layout.Shape.Face;
import muster.engine.layout.Shape.Label;
import muster.engine.layout.Shape.Line;
import muster.engine.layout.Shape.Oval;
import muster.engine.project.Arrangement;
import org.jspecify.annotations.Nullable;

/** A host as it is drawn: a header, and its ports down both edges. */
final class HostCard {
  static final double HEADER_HEIGHT = 26;
  static final double RADIUS = 7;

  private static final double ROW_HEIGHT = 16;
  private static final double BLOCK_GAP = 4;
  static final double PADDING = 12;
  private static final double MIN_WIDTH = 260;
  private static final double MIN_HEIGHT = HEADER_HEIGHT + ROW_HEIGHT + 2 * BLOCK_GAP;

  private static final double PORT_RADIUS = 4;
  private static final double BUNDLE_DISTANCE = 18;

  /** Where a cable meets a card: at which edge, and how far below the top. */
  record Socket(Side side, double depth) {
    Point on(Rect card) {
      return new Point(side.outside(card, 0), card.y() + depth);
    }
  }

  private record PlacedBlock(PortBlock block, double top) {
    double depthOfRow(int row) {
      return top + (row + 0.5) * ROW_HEIGHT;
    }
  }

  private final Host host;
  private final Legend legend;
  private final List<PlacedBlock> blocks = new ArrayList<>();
  private final Map<String, Socket> sockets = new HashMap<>();
  private final CardHeader header;
  private final double width;
  private final double height;

  /** {@code led} is the group that this host is the first of. */
  HostCard(Host host, Legend legend, @Nullable Group led) {
    header = new CardHeader(host, led);
    this.host = host;
    this.legend = legend;
    List<PortBlock> all =
        PortBlock.of(header.isStack() ? withOpenEnds(host) : host, port -> inkAt(port) != null);
    Rect left = stack(all, Side.LEFT);
    Rect right = stack(all, Side.RIGHT);

    width =
        Math.ceil(
            Math.max(
                MIN_WIDTH, Math.max(header.width(), left.width() + right.width()) + 4 * PADDING));
    height = Math.max(Math.max(left.height(), right.height()), MIN_HEIGHT);
  }

  /** The first host's addresses only begin a group's. */
  private static Host withOpenEnds(Host host) {
    return host.withInterfaces(
        host.interfaces().stream()
            .map(nic ->
                nic.withAddresses(
                    PortBlock.addresses(nic).stream().map(first -> first + "…").toList()))
            .toList());
  }

  /** Places one side's blocks under each other, and gives the room that they take. */
  private Rect stack(List<PortBlock> all, Side side) {
    double depth = HEADER_HEIGHT + BLOCK_GAP;
    double widest = 0;
    for (PortBlock block : all) {
      if (block.side() != side) continue;
      var placed = new PlacedBlock(block, depth);
      blocks.add(placed);
      for (int i = 0; i < block.rows().size(); i++) {
        String port = block.rows().get(i).port();
        if (port != null) sockets.put(port, new Socket(side, placed.depthOfRow(i)));
      }
      depth += block.rows().size() * ROW_HEIGHT + BLOCK_GAP;
      widest = Math.max(widest, block.width());
    }
    return new Rect(0, 0, widest, depth);
  }

  String name() {
    return host.name();
  }

  /** The name under which its position is kept. */
  String placeName() {
    return header.isStack() ? Arrangement.groupLedBy(name()) : name();
  }

  CardHeader header() {
    return header;
  }

  /** Where each port can be taken hold of: its dot and its name. */
  Map<String, Rect> portAreas(Rect card) {
    Map<String, Rect> areas = new LinkedHashMap<>();
    for (PlacedBlock placed : blocks) {
      Side side = placed.block().side();
      for (Row row : placed.block().rows()) {
        if (row.port() == null) continue;
        double y = socket(row.port()).on(card).y();
        var outer = new Point(side.outside(card, 2 * PORT_RADIUS), y - ROW_HEIGHT / 2);
        double reach = PADDING + Face.CODE.widthOf(row.lead()) + 2;
        areas.put(
            row.port(),
            Rect.around(List.of(outer, new Point(side.outside(card, -reach), y + ROW_HEIGHT / 2))));
      }
    }
    return areas;
  }

  double width() {
    return width;
  }

  double height() {
    return height;
  }

  /** A port that the card does not show is met at the header. */
  Socket socket(@Nullable String port) {
    return sockets.getOrDefault(port, new Socket(Side.LEFT, HEADER_HEIGHT / 2));
  }

  Figure draw(Rect card) {
    List<Shape> near = new ArrayList<>();
    for (int layer = header.isStack() ? 2 : 0; layer >= 0; layer--) {
      near.add(new Box(card.moved(0, 3 * layer).narrowed(5 * layer), RADIUS, Ink.CARD, Ink.BORDER));
    }
    List<Shape> far = new ArrayList<>(near);
    header.draw(card, near);
    blocks.forEach(block -> drawBlock(card, block, near));
    if (blocks.isEmpty()) {
      var at = new Point(card.x() + PADDING, (card.y() + HEADER_HEIGHT + card.bottom()) / 2);
      near.add(new Label(at, "Networks not drawn", Face.CAPTION, Align.START, Ink.MUTED));
    }

    var at = new Point(card.x() + PADDING * 1.5, card.centre().y());
    String banner = Face.BANNER.fit(header.title(), card.width() - 3 * PADDING);
    far.add(new Label(at, banner, Face.BANNER, Align.START, Ink.TEXT));
    sockets.forEach((port, socket) -> {
      if (inkAt(port) == null) {
        far.add(Oval.dot(socket.on(card), 1.5 * PORT_RADIUS, Ink.WARNING, Ink.NONE));
      }
    });
    return new Figure(Subject.host(host.name()), card, near, far);
  }

  private void drawBlock(Rect card, PlacedBlock placed, List<Shape> shapes) {
    PortBlock block = placed.block();
    Side side = block.side();
    double top = card.y() + placed.top();
    if (block.kind() == Kind.ADAPTER) {
      double boxWidth = block.width() + PADDING + 2;
      var box =
          new Rect(card.right() - boxWidth - 4, top, boxWidth, block.rows().size() * ROW_HEIGHT);
      shapes.add(new Box(box, 4, Ink.CARD_HEADER, Ink.NONE));
    }
    double tailX = side.outside(card, -PADDING - block.tailIndent());
    for (int i = 0; i < block.rows().size(); i++) {
      Row row = block.rows().get(i);
      double y = card.y() + placed.depthOfRow(i);
      Ink network = row.port() == null ? null : inkAt(row.port());
      boolean uncabled = row.port() != null && network == null;
      var leadAt = new Point(side.outside(card, -PADDING), y);
      addText(shapes, leadAt, row.lead(), side, uncabled ? Ink.WARNING : Ink.MUTED);
      addText(shapes, new Point(tailX, y), row.tail(), side, Ink.TEXT);
      var socket = new Point(side.outside(card, 0), y);
      if (network != null) shapes.add(Oval.dot(socket, PORT_RADIUS, network, Ink.NONE));
      if (uncabled) shapes.add(Oval.dot(socket, PORT_RADIUS, Ink.CARD, Ink.WARNING));
    }
    if (block.kind() == Kind.BOND) drawBundle(card, placed, tailX, shapes);
  }

  /** A bracket joins a bond's members on the card, and a ring ties their cables. */
  private void drawBundle(Rect card, PlacedBlock bond, double tailX, List<Shape> shapes) {
    List<Row> rows = bond.block().rows();
    long members = rows.stream().filter(row -> !row.lead().isEmpty()).count();
    var first = new Point(tailX - PortBlock.COLUMN_GAP / 2 + 1, card.y() + bond.depthOfRow(0));
    Point last = first.plus(0, (members - 1) * ROW_HEIGHT);
    shapes.add(Line.through(1, Ink.MUTED, first.plus(-4, 0), first, last, last.plus(-4, 0)));
    if (rows.stream().filter(row -> row.port() != null && inkAt(row.port()) != null).count() < 2) {
      return;
    }
    var ring =
        new Rect(card.x() - BUNDLE_DISTANCE - 4, first.y() - 7, 8, last.y() - first.y() + 14);
    shapes.add(new Oval(ring, Ink.NONE, Ink.MUTED));
  }

  private static void addText(List<Shape> shapes, Point at, String text, Side side, Ink ink) {
    if (!text.isEmpty()) shapes.add(new Label(at, text, Face.CODE, side.align(), ink));
  }

  private @Nullable Ink inkAt(String port) {
    return legend.entryAt(new End(host.name(), port)).map(Legend.Entry::ink).orElse(null);
  }
}
