package muster.engine.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.engine.project.Arrangement.Position;
import org.jspecify.annotations.Nullable;

/** The cards that the user has placed. No two overlap, and the automatic layout goes round them. */
final class Floor {
  private static final double CELL = 400;
  private static final double GAP = 10;

  private record Cell(int column, int row) {}

  private record Wish(Subject subject, Rect box) {}

  private final Map<Subject, Rect> placed = new HashMap<>();
  private final Map<Cell, List<Rect>> cells = new HashMap<>();

  /** Where a card was already stacked, by the corner asked for, so that copies pile up quickly. */
  private final Map<Point, Double> piles = new HashMap<>();

  Floor(Wiring wiring, Map<String, Position> positions) {
    List<Wish> wishes = new ArrayList<>();
    for (String name : wiring.switches()) {
      Position at = positions.get(name);
      if (at == null) continue;
      var box = new Rect(at.x(), at.y(), SwitchCard.WIDTH, SwitchCard.HEIGHT);
      wishes.add(new Wish(Subject.networkSwitch(name), box));
    }
    for (HostCard card : wiring.cards()) {
      Position at = positions.getOrDefault(card.placeName(), positions.get(card.name()));
      if (at == null) continue;
      var box = new Rect(at.x(), at.y(), wiring.cardWidth(), card.height());
      wishes.add(new Wish(Subject.host(card.name()), box));
    }
    wishes.sort(Comparator.comparingDouble(wish -> wish.box().y()));
    wishes.forEach(this::place);
  }

  @Nullable Rect placeOf(Subject subject) {
    return placed.get(subject);
  }

  /** The first free place straight below this one, or above it. */
  Rect free(Rect wanted, boolean downwards) {
    Rect box = wanted;
    for (Rect other = obstacle(box); other != null; other = obstacle(box)) {
      double y = downwards ? other.bottom() + GAP : other.y() - GAP - box.height();
      box = box.moved(0, y - box.y());
    }
    return box;
  }

  private void place(Wish wish) {
    var corner = new Point(wish.box().x(), wish.box().y());
    Rect box = free(wish.box().moved(0, piles.getOrDefault(corner, corner.y()) - corner.y()), true);
    piles.put(corner, box.y());
    placed.put(wish.subject(), box);
    cellsOf(box).forEach(cell -> cells.computeIfAbsent(cell, _ -> new ArrayList<>()).add(box));
  }

  private @Nullable Rect obstacle(Rect box) {
    if (cells.isEmpty()) return null;
    for (Cell cell : cellsOf(box)) {
      for (Rect other : cells.getOrDefault(cell, List.of())) {
        if (other.intersects(box)) return other;
      }
    }
    return null;
  }

  private static List<Cell> cellsOf(Rect box) {
    List<Cell> covered = new ArrayList<>();
    for (int column = index(box.x()); column <= index(box.right()); column++) {
      for (int row = index(box.y()); row <= index(box.bottom()); row++) {
        covered.add(new Cell(column, row));
      }
    }
    return covered;
  }

  private static int index(double coordinate) {
    return (int) Math.floor(coordinate / CELL);
  }
}
