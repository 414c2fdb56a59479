package muster.engine.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.cluster.Cable;
import muster.engine.layout.Shape.Align;
import muster.engine.layout.Shape.Face;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import muster.engine.traffic.CableLoads;

/**
 * What stands out in a drawing. It is kept apart from the figures, so a change rebuilds none.
 *
 * @param lit what a job uses; unless this is empty, all else is faded
 * @param badges a few words for each host or cable, by its subject's name
 */
public record Emphasis(Set<Subject> lit, Set<Subject> selected, Map<String, Badge> badges) {
  public static final Emphasis NONE = new Emphasis(Set.of(), Set.of(), Map.of());

  private static final double LIT_WIDTH = 1.25;
  private static final double HALO = 4;
  private static final double BADGE_PADDING = 8;

  /** A pill on a host. */
  public record Badge(String text, Ink ink) {}

  /** Lights the hosts, cables and switches that a job uses, and badges each host with its ranks. */
  public static Emphasis of(Plan plan) {
    Set<Subject> lit = new HashSet<>();
    Map<String, Badge> badges = new HashMap<>();
    for (PlacedHost host : plan.hosts()) {
      lit.add(Subject.host(host.name()));
      String noun = host.ranks().size() == 1 ? "rank " : "ranks ";
      badges.put(host.name(), new Badge(noun + Ranges.fold(host.ranks()), Ink.ACCENT));
    }
    plan.routes().cables().forEach(cable -> light(cable, lit));
    return new Emphasis(lit, Set.of(), badges);
  }

  /** Lights the cables that really carried messages, in place of the planned, with their bytes. */
  public Emphasis carrying(CableLoads loads) {
    if (loads.bytes().isEmpty()) return this;
    Set<Subject> used = new HashSet<>(lit);
    used.removeIf(subject -> subject.kind() != Subject.Kind.HOST);
    Map<String, Badge> labelled = new HashMap<>(badges);
    loads.uplinks().forEach(cable -> light(cable, used));
    loads
        .bytes()
        .forEach((cables, bytes) -> {
          cables.forEach(cable -> light(cable, used));
          labelled.put(
              Subject.of(cables.getFirst()).name(), new Badge(Words.bytes(bytes), Ink.TEXT));
        });
    return new Emphasis(used, selected, labelled);
  }

  private static void light(Cable cable, Set<Subject> lit) {
    lit.add(Subject.of(cable));
    cable.ends().forEach(end -> lit.add(Subject.at(end)));
  }

  public Emphasis badged(Map<String, Badge> others) {
    return new Emphasis(lit, selected, others);
  }

  public Emphasis selecting(Set<Subject> subjects) {
    return new Emphasis(lit, subjects, badges);
  }

  /** An unused cable fades even while it is selected, so that it is never taken for a used one. */
  public boolean fades(Figure figure) {
    if (lit.isEmpty() || lit.contains(figure.subject())) return false;
    return figure.isWire() || !selected.contains(figure.subject());
  }

  /** The figure's shapes at this zoom, with its halo, weight and badge, from back to front. */
  public List<Shape> shapesOf(Figure figure, double scale) {
    Subject subject = figure.subject();
    boolean isSelected = selected.contains(subject);
    boolean isLit = lit.contains(subject);
    Badge badge = subject.kind() == Subject.Kind.HOST ? badges.get(subject.name()) : null;
    if (!isSelected && !isLit && badge == null) return figure.shapesAt(scale);

    List<Shape> shapes = new ArrayList<>();
    if (isSelected) shapes.addAll(halo(figure));
    for (Shape shape : figure.shapesAt(scale)) {
      shapes.add(
          isLit && figure.isWire() && shape instanceof Shape.Line line
              ? new Shape.Line(line.points(), line.width() + LIT_WIDTH, line.ink())
              : shape);
    }
    if (badge != null) shapes.addAll(pill(badge, figure.bounds(), Figure.isNear(scale)));
    Badge load = subject.kind() == Subject.Kind.CABLE ? badges.get(subject.name()) : null;
    if (load != null && figure.near().getFirst() instanceof Shape.Line line) {
      shapes.addAll(tag(load, line));
    }
    return shapes;
  }

  /** At the far end of a stub, which is too short to hold it; else in the middle of the cable. */
  private static List<Shape> tag(Badge badge, Shape.Line line) {
    List<Point> points = line.points();
    int middle = points.size() / 2;
    Point at =
        points.size() == 2
            ? points.getLast()
            : Rect.around(points.subList(middle - 1, middle + 1)).centre();
    double width = Face.CAPTION.widthOf(badge.text()) + BADGE_PADDING / 2;
    double height = Face.CAPTION.size() * 1.6;
    var box = new Rect(at.x() - width / 2, at.y() - height / 2, width, height);
    return List.of(
        new Shape.Box(box, height / 2, Ink.CARD, line.ink()),
        new Shape.Label(at, badge.text(), Face.CAPTION, Align.MIDDLE, badge.ink()));
  }

  private static List<Shape> halo(Figure figure) {
    if (!figure.isWire()) {
      return List.of(new Shape.Box(figure.bounds().grown(HALO), 10, Ink.ACCENT_WASH, Ink.ACCENT));
    }
    List<Shape> halo = new ArrayList<>();
    for (Shape shape : figure.near()) {
      if (shape instanceof Shape.Line line) {
        halo.add(new Shape.Line(line.points(), line.width() + 2 * HALO, Ink.ACCENT_WASH));
      }
    }
    return List.copyOf(halo);
  }

  /** In the header's right corner, over the count of slots; from afar, beside the banner. */
  private static List<Shape> pill(Badge badge, Rect card, boolean near) {
    Face face = near ? Face.CAPTION : Face.BANNER;
    String text = face.fit(badge.text(), card.width() * 0.45);
    double width = Math.max(face.widthOf(text) + BADGE_PADDING, 64);
    double height = face.size() * 1.6;
    double middle = near ? card.y() + HostCard.HEADER_HEIGHT / 2 : card.centre().y();
    double right = card.right() - (near ? 6 : 14);
    var box = new Rect(right - width, middle - height / 2, width, height);
    return List.of(
        new Shape.Box(box, height / 2, badge.ink(), Ink.NONE),
        new Shape.Label(box.centre(), text, face, Align.MIDDLE, Ink.ON_EMPHASIS));
  }
}
