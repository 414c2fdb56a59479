package muster.engine.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.layout.Rails.Rail;
import muster.engine.layout.Rails.Tap;
import muster.engine.layout.Shape.Line;
import muster.engine.layout.Shape.Oval;

/** Draws the cables between hosts and switches that already have their places. */
final class Router {
  private static final double CABLE_WIDTH = 1.5;
  private static final double RAIL_WIDTH = 3;
  private static final int BUS_LANES = 4;
  private static final double BUS_GAP = 9;
  private static final double CORNER = 14;
  private static final double PARALLEL_GAP = 5;

  /** The level line that gathers a switch's rails, and the x at which it rises to the switch. */
  private record Bus(String switchName, double left, double right, double riser) {}

  private final Wiring wiring;
  private final Rails rails;
  private final Legend legend;
  private final Map<Subject, Rect> places;
  private final List<Figure> figures = new ArrayList<>();

  private Router(Wiring wiring, Rails rails, Legend legend, Map<Subject, Rect> places) {
    this.wiring = wiring;
    this.rails = rails;
    this.legend = legend;
    this.places = places;
  }

  static List<Figure> route(Wiring wiring, Rails rails, Legend legend, Map<Subject, Rect> places) {
    var router = new Router(wiring, rails, legend, places);
    router.drawUplinks();
    router.drawDirectCables();
    router.drawBuses();
    return router.figures;
  }

  /** The height to leave between the hosts and this many switches. */
  static double roomForBuses(int switches) {
    return CORNER + BUS_GAP * Math.min(switches, BUS_LANES);
  }

  private void drawBuses() {
    List<Bus> buses =
        wiring.switches().stream()
            .filter(name -> !rails.of(name).isEmpty())
            .map(this::busOf)
            .sorted(Comparator.comparingDouble(Bus::left))
            .toList();
    double[] laneEnds = new double[BUS_LANES];
    Arrays.fill(laneEnds, Double.NEGATIVE_INFINITY);
    for (Bus bus : buses) {
      int lane = 0;
      while (lane < BUS_LANES - 1 && laneEnds[lane] + BUS_GAP > bus.left()) lane++;
      laneEnds[lane] = Math.max(laneEnds[lane], bus.right());
      drawBus(bus, lane);
    }
  }

  private Bus busOf(String name) {
    Rect box = placeOf(new End(name, null));
    var xs = rails.of(name).stream().mapToDouble(Rail::x).summaryStatistics();
    double riser = Math.clamp(xs.getAverage(), box.x() + CORNER, box.right() - CORNER);
    return new Bus(name, Math.min(xs.getMin(), riser), Math.max(xs.getMax(), riser), riser);
  }

  private void drawBus(Bus bus, int lane) {
    var end = new End(bus.switchName(), null);
    Subject subject = Subject.at(end);
    Ink ink = legend.inkAt(end);
    Rect box = placeOf(end);
    boolean underItsHosts =
        rails.of(bus.switchName()).stream()
            .flatMap(rail -> rail.taps().stream())
            .allMatch(tap -> tap.port().y() < box.y());
    var socket = new Point(bus.riser(), underItsHosts ? box.y() : box.bottom());
    double y = socket.y() + BUS_GAP * (lane + 1) * (underItsHosts ? -1 : 1);
    boolean straightDown = bus.left() == bus.right();
    if (!straightDown) {
      add(subject, Line.through(RAIL_WIDTH, ink, socket, new Point(bus.riser(), y)));
      add(
          subject,
          Line.through(RAIL_WIDTH, ink, new Point(bus.left(), y), new Point(bus.right(), y)));
    }
    for (Rail rail : rails.of(bus.switchName())) {
      var ys = rail.taps().stream().mapToDouble(tap -> tap.port().y()).summaryStatistics();
      ys.accept(straightDown ? socket.y() : y);
      var top = new Point(rail.x(), ys.getMin());
      var bottom = new Point(rail.x(), ys.getMax());
      add(subject, Line.through(RAIL_WIDTH, ink, top, bottom));
      for (Tap tap : rail.taps()) {
        var joint = new Point(rail.x(), tap.port().y());
        Line stub = Line.through(CABLE_WIDTH, ink, tap.port(), joint);
        List<Shape> near = List.of(stub, Oval.dot(joint, RAIL_WIDTH + 0.5, ink, Ink.NONE));
        figures.add(Figure.wire(Subject.of(tap.drop().cable()), near, List.of(stub)));
      }
    }
  }

  private void drawUplinks() {
    Map<Cable, Integer> copies = new HashMap<>();
    for (Cable cable : wiring.uplinks()) {
      double shift = (copies.merge(cable, 1, Integer::sum) - 1) % 8 * PARALLEL_GAP;
      Rect one = placeOf(cable.from());
      Rect other = placeOf(cable.to());
      Rect upper = one.y() <= other.y() ? one : other;
      Rect lower = one.y() <= other.y() ? other : one;
      var from = new Point(lower.centre().x() + shift, lower.y());
      var to = new Point(upper.centre().x() + shift, upper.y());
      if (upper.bottom() < lower.y()) {
        addCable(cable, from, to.plus(0, upper.height()));
      } else {
        double rise = CORNER + shift + Math.sqrt(Math.abs(to.x() - from.x()));
        double inwards = Math.signum(to.x() - from.x()) * rise;
        addCable(cable, from, from.plus(inwards, -rise), to.plus(-inwards, -rise), to);
      }
    }
  }

  private void drawDirectCables() {
    int count = 0;
    for (Cable cable : wiring.directCables()) {
      double reach = CORNER + count++ % 3 * PARALLEL_GAP;
      List<Point> out = leadOut(cable.from(), reach);
      List<Point> back = leadOut(cable.to(), reach);
      addCable(cable, out.getFirst(), out.getLast(), back.getLast(), back.getFirst());
    }
  }

  private List<Point> leadOut(End port, double reach) {
    HostCard.Socket socket = wiring.socket(port);
    Point start = socket.on(placeOf(port));
    return List.of(start, new Point(socket.side().outside(placeOf(port), reach), start.y()));
  }

  private void addCable(Cable cable, Point... points) {
    add(Subject.of(cable), Line.through(CABLE_WIDTH, legend.inkAt(cable.from()), points));
  }

  private void add(Subject subject, Line line) {
    figures.add(Figure.wire(subject, List.of(line), List.of(line)));
  }

  private Rect placeOf(End end) {
    return Objects.requireNonNull(places.get(Subject.at(end)));
  }
}
