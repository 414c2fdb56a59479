package muster.app.window.runs.watch;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import muster.app.window.ui.Fonts;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Ink;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape.Face;
import muster.engine.text.Words;
import muster.engine.traffic.TrafficMatrix;
import muster.engine.traffic.TrafficMatrix.Cell;
import muster.engine.traffic.TrafficMatrix.Party;

/** Senders down the side and receivers along the top. Hue is the transport, and depth the bytes. */
final class HeatMap {
  private static final double MAX_CELL = 64;
  private static final double MIN_LABELLED_CELL = 52;
  private static final double MAX_LABEL_WIDTH = 84;
  private static final double LABEL_HEIGHT = 16;
  private static final double FAINTEST = 0.16;

  /** From the deepest cell to the faintest, in powers of ten. */
  private static final double DECADES = 4;

  private final ObservableValue<TrafficMatrix> matrix;
  private final ObjectProperty<List<Cell>> pointedAt = new SimpleObjectProperty<>(List.of());
  private final Canvas canvas = new Canvas();
  private final GraphicsContext graphics = canvas.getGraphicsContext2D();
  private final Font font = Fonts.text(Face.CAPTION.size());
  private final Pane root =
      new Pane() {
        @Override
        protected void layoutChildren() {
          paint();
        }
      };
  private final Palette palette = new Palette(root::requestLayout);
  private double left;
  private double side = 1;

  HeatMap(ObservableValue<TrafficMatrix> matrix, Consumer<Cell> onPick) {
    this.matrix = matrix;
    canvas.setManaged(false);
    root.getChildren().addAll(palette.node(), canvas);
    Widgets.named(
        root, "heat-map", "Heat map of the bytes sent; the table beside it has the figures");
    root.setOnMouseMoved(event -> pointedAt.set(cellsAt(event)));
    root.setOnMouseExited(_ -> pointedAt.set(List.of()));
    root.setOnMouseClicked(event -> cellsAt(event).stream().findFirst().ifPresent(onPick));
    pointedAt.addListener((_, _, _) -> root.requestLayout());
    matrix.addListener((_, _, now) -> {
      List<Cell> before = pointedAt.get();
      pointedAt.set(
          before.isEmpty()
              ? before
              : now.between(before.getFirst().from(), before.getFirst().to()));
      root.requestLayout();
    });
  }

  static Ink inkOf(String transport) {
    return switch (transport) {
      case "tcp" -> Ink.ACCENT;
      case "sm" -> Ink.SUCCESS;
      case "self" -> Ink.MUTED;
      default -> Ink.NETWORK_2;
    };
  }

  Pane node() {
    return root;
  }

  /** The ways of the pair under the mouse. */
  ObservableValue<List<Cell>> pointedAt() {
    return pointedAt;
  }

  private List<Cell> cellsAt(MouseEvent event) {
    return matrix
        .getValue()
        .between(
            (int) Math.floor((event.getY() - LABEL_HEIGHT) / side),
            (int) Math.floor((event.getX() - left) / side));
  }

  private void paint() {
    canvas.setWidth(root.getWidth());
    canvas.setHeight(root.getHeight());
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    TrafficMatrix now = matrix.getValue();
    if (now.cells().isEmpty()) return;
    int count = now.parties().size();
    double widest =
        now.parties().stream()
            .mapToDouble(party -> Face.CAPTION.widthOf(party.name()))
            .max()
            .orElse(0);
    left = Math.ceil(Math.min(widest, MAX_LABEL_WIDTH)) + 8;
    double room = Math.min(canvas.getWidth() - left, canvas.getHeight() - LABEL_HEIGHT);
    side = Math.clamp(Math.floor(room / count), 1, MAX_CELL);
    graphics.setFont(font);
    graphics.setTextBaseline(VPos.CENTER);
    paintNames(now.parties(), widest);
    graphics.setFill(palette.paint(Ink.CARD_HEADER));
    for (int i = 0; i < count * count; i++) fill(boxOf(i / count, i % count));
    long most = now.cells().getFirst().flow().bytes();
    for (Cell cell : now.cells().reversed()) paint(cell, most);
    for (Cell cell : pointedAt.get()) {
      Rect box = boxOf(cell.from(), cell.to());
      graphics.setStroke(palette.paint(Ink.TEXT));
      graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width() - 1, box.height() - 1);
    }
  }

  /** As many as there is room for. */
  private void paintNames(List<Party> parties, double widest) {
    int everyRow = (int) Math.ceil(LABEL_HEIGHT * 0.8 / side);
    int everyColumn = (int) Math.ceil((left - 4) / side);
    graphics.setFill(palette.paint(Ink.MUTED));
    for (int i = 0; i < parties.size(); i++) {
      String name = Face.CAPTION.fit(parties.get(i).name(), Math.min(widest, MAX_LABEL_WIDTH));
      Rect diagonal = boxOf(i, i);
      graphics.setTextAlign(TextAlignment.RIGHT);
      if (i % everyRow == 0) graphics.fillText(name, left - 6, diagonal.centre().y());
      graphics.setTextAlign(TextAlignment.CENTER);
      if (i % everyColumn == 0) {
        graphics.fillText(name, diagonal.centre().x(), LABEL_HEIGHT / 2 - 1);
      }
    }
  }

  private void paint(Cell cell, long most) {
    Rect box = boxOf(cell.from(), cell.to());
    double below = Math.log10((most + 1.0) / (cell.flow().bytes() + 1.0));
    double depth = FAINTEST + (1 - FAINTEST) * Math.max(0, 1 - below / DECADES);
    // A lighter way between the same pair may lie beneath.
    graphics.setFill(palette.paint(Ink.CARD_HEADER));
    fill(box);
    graphics.setGlobalAlpha(depth);
    graphics.setFill(palette.paint(inkOf(cell.flow().transport())));
    fill(box);
    graphics.setGlobalAlpha(1);
    if (side < MIN_LABELLED_CELL) return;
    graphics.setFill(palette.paint(depth > 0.7 ? Ink.ON_EMPHASIS : Ink.TEXT));
    graphics.fillText(
        Words.bytes(cell.flow().bytes()), box.centre().x(), box.centre().y(), box.width() - 2);
  }

  private Rect boxOf(int from, int to) {
    double inside = side - (side >= 16 ? 2 : side >= 6 ? 1 : 0);
    return new Rect(left + to * side, LABEL_HEIGHT + from * side, inside, inside);
  }

  private void fill(Rect box) {
    graphics.fillRect(box.x(), box.y(), box.width(), box.height());
  }
}
