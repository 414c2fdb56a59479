package muster.app.window.runs;

import java.util.List;
import muster.engine.layout.Rect;

/** How the rank grid's tiles fill a width: as large as will fit, and scrolling only beyond that. */
record GridShape(int count, int columns, Tile tile) {
  static final double MAX_HEIGHT = 88;

  /** The room that one rank takes, its gap included. */
  record Tile(double width, double height, double gap) {
    boolean showsHost() {
      return height >= 40;
    }

    boolean showsNumber() {
      return width >= 40;
    }
  }

  private static final List<Tile> TILES =
      List.of(
          new Tile(82, 44, 6),
          new Tile(56, 26, 4),
          new Tile(18, 18, 2),
          new Tile(12, 12, 2),
          new Tile(8, 8, 1));

  static GridShape of(int count, double width) {
    List<GridShape> shapes =
        TILES.stream()
            .map(tile ->
                new GridShape(
                    count, Math.max(1, (int) ((width + tile.gap()) / tile.width())), tile))
            .toList();
    return shapes.stream()
        .filter(shape -> shape.height() <= MAX_HEIGHT)
        .findFirst()
        .orElse(shapes.getLast());
  }

  double height() {
    return Math.max(0, Math.ceilDiv(count, columns) * tile.height() - tile.gap());
  }

  Rect boundsOf(int rank) {
    int row = rank / columns;
    return new Rect(
        rank % columns * tile.width(),
        row * tile.height(),
        tile.width() - tile.gap(),
        tile.height() - tile.gap());
  }

  /** The first rank of the row at this depth; it may be past the last rank. */
  int firstOfRowAt(double y) {
    return ((int) (y / tile.height())) * columns;
  }

  int rankAt(double x, double y) {
    int column = (int) (x / tile.width());
    int rank = firstOfRowAt(y) + column;
    return x < 0 || y < 0 || column >= columns || rank >= count ? RunsViewModel.NO_RANK : rank;
  }
}
