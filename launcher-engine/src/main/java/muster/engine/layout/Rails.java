package muster.engine.layout;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.layout.Wiring.Drop;

/**
 * The upright lines that carry a switch down beside its hosts, so that each cable is a short level
 * stub. Hosts whose edges line up share a rail.
 */
final class Rails {
  static final double FIRST_LANE = 38;
  static final double LANE_WIDTH = 14;

  /** One switch's line beside one column of hosts, with the ports that tap it. */
  record Rail(Side side, double x, List<Tap> taps) {}

  /** A cable on a rail, and where it leaves its host. */
  record Tap(Drop drop, Point port) {}

  /** Cards whose edges are this near each other count as one column. */
  private static final double RAGGEDNESS = 60;

  private record Edge(Side side, double x) {}

  private final Map<String, List<Rail>> bySwitch = new LinkedHashMap<>();

  Rails(Wiring wiring, Map<Subject, Rect> places) {
    Map<Edge, Map<String, Rail>> lanes = new HashMap<>();
    Map<Edge, Edge> columns = columns(places.values());
    for (HostCard card : wiring.cards()) {
      Rect box = Objects.requireNonNull(places.get(Subject.host(card.name())));
      for (Drop drop : wiring.dropsOf(card)) {
        Side side = drop.socket().side();
        Edge edge = Objects.requireNonNull(columns.get(new Edge(side, side.outside(box, 0))));
        var atEdge = lanes.computeIfAbsent(edge, _ -> new HashMap<>());
        Rail rail = atEdge.get(drop.switchName());
        if (rail == null) {
          double x = edge.x() + side.outwards() * (FIRST_LANE + atEdge.size() * LANE_WIDTH);
          rail = new Rail(side, x, new ArrayList<>());
          atEdge.put(drop.switchName(), rail);
          bySwitch.computeIfAbsent(drop.switchName(), _ -> new ArrayList<>()).add(rail);
        }
        rail.taps().add(new Tap(drop, drop.socket().on(box)));
      }
    }
  }

  /** For each card's edge, the outermost edge of its column. */
  private static Map<Edge, Edge> columns(Collection<Rect> cards) {
    Map<Edge, Edge> columns = new HashMap<>();
    for (Side side : Side.values()) {
      List<Edge> edges =
          cards.stream()
              .map(card -> new Edge(side, side.outside(card, 0)))
              .distinct()
              .sorted(Comparator.comparingDouble(edge -> -side.outwards() * edge.x()))
              .toList();
      Edge outermost = null;
      for (Edge edge : edges) {
        if (outermost == null || Math.abs(edge.x() - outermost.x()) > RAGGEDNESS) outermost = edge;
        columns.put(edge, outermost);
      }
    }
    return columns;
  }

  List<Rail> of(String switchName) {
    return bySwitch.getOrDefault(switchName, List.of());
  }
}
