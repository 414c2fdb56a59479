package muster.app.window.runs;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import java.util.Map;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Rect;
import muster.engine.text.Words;

/** A tile for each rank, on a canvas that paints only the rows in sight. */
final class RankGrid {
  private final RunsViewModel runs;
  private final ObservableValue<RunState> state;
  private final Canvas canvas = new Canvas();
  private final Pane area =
      new Pane() {
        @Override
        protected void layoutChildren() {
          if (stale) paint();
        }
      };
  private final Palette palette = new Palette(this::invalidate);
  private final TilePainter painter = new TilePainter(canvas.getGraphicsContext2D(), palette);
  private final ScrollBar bar = new ScrollBar();
  private final Label pointedAt = label("", "muted", "rank-detail");
  private final HBox tally = styled(new HBox(), "tally");
  private final VBox root;
  private GridShape shape = GridShape.of(0, 0);
  private int hovered = RunsViewModel.NO_RANK;
  private boolean stale;

  RankGrid(RunsViewModel runs) {
    this.runs = runs;
    state = runs.ofShownState(now -> now, RunState.NONE);
    canvas.setManaged(false);
    area.getChildren().addAll(palette.node(), canvas);
    area.setFocusTraversable(true);
    Widgets.named(styled(area, "rank-grid"), "rank-grid", "Ranks");
    bar.setOrientation(Orientation.VERTICAL);
    bar.setPrefHeight(0);
    bar.setUnitIncrement(GridShape.MAX_HEIGHT / 8);
    bar.setBlockIncrement(GridShape.MAX_HEIGHT);
    HBox body = styled(new HBox(growing(area), bar), "rank-body");
    tally.setId("rank-tally");
    root = new VBox(styled(Widgets.header("Ranks", pointedAt, tally), "airy"), body);
    root.setMinHeight(VBox.USE_PREF_SIZE);

    state.addListener((_, _, _) -> reshape());
    area.widthProperty().addListener((_, _, _) -> reshape());
    runs.shown().addListener((_, _, _) -> invalidate());
    runs.markedRanks().addListener((_, _, _) -> invalidate());
    bar.valueProperty().addListener((_, _, _) -> invalidate());
    runs.ofShownState(RunState::tally, Map.<RankLook, Integer>of()).subscribe(this::showTally);
    runs.pickedRank().subscribe(_ -> explain());
    listenToInput();
  }

  Node node() {
    return root;
  }

  private void listenToInput() {
    area.setOnMouseClicked(event -> {
      area.requestFocus();
      runs.pickRank(rankAt(event));
    });
    area.setOnMouseMoved(event -> {
      hover(rankAt(event));
      area.setCursor(hovered == RunsViewModel.NO_RANK ? Cursor.DEFAULT : Cursor.HAND);
    });
    area.setOnMouseExited(_ -> hover(RunsViewModel.NO_RANK));
    area.setOnScroll(event -> scrollTo(bar.getValue() - event.getDeltaY()));
    area.setOnKeyPressed(this::press);
  }

  private void press(KeyEvent event) {
    int picked = runs.pickedRank().getValue();
    switch (event.getCode()) {
      case LEFT -> moveTo(picked - 1);
      case RIGHT -> moveTo(picked + 1);
      case UP -> moveTo(picked - shape.columns());
      case DOWN -> moveTo(picked < 0 ? 0 : picked + shape.columns());
      case ESCAPE -> runs.clearPick();
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void moveTo(int rank) {
    if (rank < 0 || rank >= shape.count()) return;
    runs.pickRank(rank);
    Rect tile = shape.boundsOf(rank);
    scrollTo(Math.min(tile.y(), Math.max(bar.getValue(), tile.bottom() - area.getHeight())));
  }

  private void scrollTo(double y) {
    bar.setValue(Math.clamp(y, 0, bar.getMax()));
  }

  private int rankAt(MouseEvent event) {
    return shape.rankAt(event.getX(), event.getY() + bar.getValue());
  }

  private void hover(int rank) {
    hovered = rank;
    explain();
  }

  private void explain() {
    int picked = runs.pickedRank().getValue();
    pointedAt.setText(describe(hovered == RunsViewModel.NO_RANK ? picked : hovered));
    area.setAccessibleText("Ranks. " + describe(picked));
  }

  private String describe(int rank) {
    RunViewModel run = runs.shown().getValue();
    if (run == null || rank == RunsViewModel.NO_RANK) return "";
    RunState now = run.state().getValue();
    if (rank >= now.ranks().size()) return "";
    return "Rank " + rank + " on " + run.hostOf(rank) + ": " + now.doing(rank);
  }

  private void showTally(Map<RankLook, Integer> counts) {
    tally.getChildren().clear();
    counts.forEach((look, count) -> {
      Label label = Widgets.rigid(label(count + " " + Words.of(look)));
      label.setGraphic(look.tone().icon());
      tally.getChildren().add(label);
    });
  }

  private void reshape() {
    shape = GridShape.of(state.getValue().ranks().size(), area.getWidth());
    double height = Math.min(shape.height(), GridShape.MAX_HEIGHT);
    area.setPrefHeight(height);
    bar.setMax(shape.height() - height);
    bar.setVisibleAmount(bar.getMax() * height / Math.max(shape.height(), 1));
    bar.setVisible(bar.getMax() > 0);
    scrollTo(bar.getValue());
    explain();
    invalidate();
  }

  private void invalidate() {
    stale = true;
    area.requestLayout();
  }

  private void paint() {
    stale = false;
    canvas.setWidth(area.getWidth());
    canvas.setHeight(area.getPrefHeight());
    var graphics = canvas.getGraphicsContext2D();
    graphics.setTransform(1, 0, 0, 1, 0, 0);
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    RunViewModel run = runs.shown().getValue();
    if (run == null) return;
    double top = Math.rint(bar.getValue());
    graphics.translate(0, -top);
    RunState now = run.state().getValue();
    Set<Integer> marked = runs.markedRanks().getValue();
    int end =
        Math.min(
            now.ranks().size(), shape.firstOfRowAt(top + canvas.getHeight()) + shape.columns());
    for (int rank = shape.firstOfRowAt(top); rank < end; rank++) {
      Rect box = shape.boundsOf(rank);
      painter.paint(shape.tile(), box, rank, run.hostOf(rank), now);
      if (marked.contains(rank)) painter.outline(shape.tile(), box);
    }
  }
}
