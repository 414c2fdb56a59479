package muster.engine.layout;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import muster.engine.cluster.Cable.End;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the pointer or an arrow key means in a drawing, and where a moved card comes to rest.
 */
public final class Picking {
  public static final double GRID = 10;

  private static final double ALIGNING_REACH = 14;

  /** Leaves a rail in sight between two cards. */
  private static final double SIDE_GAP = Rails.FIRST_LANE + Rails.LANE_WIDTH;

  /** How much nearer a card must be to win over one that lies straight ahead. */
  private static final double SIDEWAYS_COST = 3;

  private final Drawing drawing;

  public Picking(Drawing drawing) {
    this.drawing = drawing;
  }

  /** The port, or the socket on a switch, from which a cable can be drawn at this point. */
  public @Nullable End socketAt(Point point, double scale) {
    if (!Figure.isNear(scale)) return null;
    for (Figure card : cardsIn(new Rect(point.x(), point.y(), 0, 0).grown(GRID))) {
      String name = card.subject().name();
      if (card.subject().kind() == Subject.Kind.SWITCH) {
        if (SwitchCard.socket(card.bounds()).grown(4).contains(point)) return new End(name, null);
        continue;
      }
      for (var port : drawing.portAreas(name).entrySet()) {
        if (port.getValue().contains(point)) return new End(name, port.getKey());
      }
    }
    return null;
  }

  /** The group whose button for opening and closing lies at this point. */
  public Optional<Group> toggleAt(Point point, double scale) {
    if (!Figure.isNear(scale)) return Optional.empty();
    return cardsIn(new Rect(point.x(), point.y(), 0, 0)).stream()
        .filter(
            card -> drawing.toggleArea(card.subject()).filter(r -> r.contains(point)).isPresent())
        .flatMap(card -> drawing.groups().of(card.subject()).stream())
        .findFirst();
  }

  /** The first host in an area, or failing that, any card. */
  public Optional<Subject> firstIn(Rect area) {
    return Stream.concat(
            cardsIn(area).stream().filter(card -> card.subject().kind() == Subject.Kind.HOST),
            drawing.cards().stream())
        .map(Figure::subject)
        .findFirst();
  }

  /** The nearest host or switch in a direction, given as a unit step. */
  public Optional<Subject> next(Rect from, int dx, int dy) {
    Point start = from.centre();
    ToDoubleFunction<Rect> ahead =
        box -> (box.centre().x() - start.x()) * dx + (box.centre().y() - start.y()) * dy;
    ToDoubleFunction<Rect> aside =
        box -> Math.abs((box.centre().x() - start.x()) * dy + (box.centre().y() - start.y()) * dx);
    return cardsIn(drawing.bounds()).stream()
        .filter(card -> ahead.applyAsDouble(card.bounds()) > GRID)
        .min(
            Comparator.comparingDouble(card ->
                ahead.applyAsDouble(card.bounds())
                    + SIDEWAYS_COST * aside.applyAsDouble(card.bounds())))
        .map(Figure::subject);
  }

  /** The corner of a box, drawn to the edges of cards nearby or else to the grid. */
  public Point snap(Rect box, Set<Subject> moving) {
    List<Rect> others =
        cardsIn(box.grown(2 * box.width())).stream()
            .filter(card -> !moving.contains(card.subject()))
            .map(Figure::bounds)
            .toList();
    Rect snapped =
        new Rect(snap(box, others, Rect::x), snap(box, others, Rect::y), box.width(), box.height());
    return new Point(clearOf(others, snapped), snapped.y());
  }

  /**
   * A box that only clips a card's side goes beside it, since the card would otherwise make way.
   */
  private static double clearOf(List<Rect> others, Rect box) {
    double middle = box.centre().x();
    for (Rect other : others) {
      if (!other.intersects(box)) continue;
      if (middle > other.right()) return other.right() + SIDE_GAP;
      if (middle < other.x()) return other.x() - SIDE_GAP - box.width();
    }
    return box.x();
  }

  private static double snap(Rect box, List<Rect> others, ToDoubleFunction<Rect> edge) {
    double wanted = edge.applyAsDouble(box);
    return others.stream()
        .map(edge::applyAsDouble)
        .filter(other -> Math.abs(other - wanted) <= ALIGNING_REACH)
        .min(Comparator.comparingDouble(other -> Math.abs(other - wanted)))
        .orElse(Math.rint(wanted / GRID) * GRID);
  }

  /** The hosts and switches that an area touches. */
  public List<Figure> cardsIn(Rect area) {
    return drawing.cards().stream().filter(card -> card.bounds().intersects(area)).toList();
  }
}
