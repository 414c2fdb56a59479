package muster.engine.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.layout.Wiring.Drop;

/** Stacks hosts in columns, as in racks. Each leaf switch's hosts get columns of their own. */
final class HostLayout {
  private static final double ROW_GAP = 10;
  private static final double COLUMN_GAP = 28;
  private static final int MIN_ROWS = 8;

  /** With cards about six times as wide as high, this gives the whole a screen's proportions. */
  private static final double ROWS_PER_COLUMN = 4;

  private HostLayout() {}

  static Map<Subject, Rect> place(Wiring wiring, Floor floor) {
    List<HostCard> cards = wiring.cards();
    double width = wiring.cardWidth();
    int maxRows = Math.max(MIN_ROWS, (int) Math.ceil(Math.sqrt(cards.size() * ROWS_PER_COLUMN)));
    Map<Subject, Rect> places = new HashMap<>();
    double x = 0;
    for (List<HostCard> group : groups(wiring)) {
      int rows = Math.ceilDiv(group.size(), Math.ceilDiv(group.size(), maxRows));
      for (int first = 0; first < group.size(); first += rows) {
        List<HostCard> column = group.subList(first, Math.min(first + rows, group.size()));
        if (!places.isEmpty()) x += roomForRails(wiring, column, Side.LEFT);
        double y = 0;
        for (HostCard card : column) {
          // A card that was moved leaves its slot empty, so that the others stay where they are.
          Rect chosen = floor.placeOf(Subject.host(card.name()));
          var slot = new Rect(x, y, width, card.height());
          if (chosen == null) slot = floor.free(slot, true);
          places.put(Subject.host(card.name()), chosen == null ? slot : chosen);
          y = slot.bottom() + ROW_GAP;
        }
        x += width + roomForRails(wiring, column, Side.RIGHT) + COLUMN_GAP;
      }
    }
    return places;
  }

  /** The hosts by their leaf: the smallest of their switches that is cabled to another. */
  private static List<List<HostCard>> groups(Wiring wiring) {
    Map<String, Integer> sizes = new HashMap<>();
    for (HostCard card : wiring.cards()) {
      wiring.dropsOf(card).forEach(drop -> sizes.merge(drop.switchName(), 1, Integer::sum));
    }
    Map<String, List<HostCard>> groups = new LinkedHashMap<>();
    for (HostCard card : wiring.cards()) {
      String leaf =
          wiring.dropsOf(card).stream()
              .map(Drop::switchName)
              .filter(name -> !wiring.neighboursOf(name).isEmpty())
              .min(Comparator.comparing(name -> Objects.requireNonNull(sizes.get(name))))
              .orElse("");
      groups.computeIfAbsent(leaf, _ -> new ArrayList<>()).add(card);
    }
    return List.copyOf(groups.values());
  }

  private static double roomForRails(Wiring wiring, List<HostCard> column, Side side) {
    long lanes =
        column.stream()
            .flatMap(card -> wiring.dropsOf(card).stream())
            .filter(drop -> drop.socket().side() == side)
            .map(Drop::switchName)
            .distinct()
            .count();
    return lanes == 0 ? 0 : Rails.FIRST_LANE + (lanes - 1) * Rails.LANE_WIDTH;
  }
}
