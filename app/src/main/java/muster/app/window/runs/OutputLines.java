package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import muster.app.window.runs.OutputViewModel.Page;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Widgets;
import muster.engine.run.Channel;
import muster.engine.run.OutputLine;

/**
 * The output's lines, with a row of controls for each line on the screen and no more. A ListView
 * would keep something for every line of millions.
 */
final class OutputLines {
  private static final double ROW_HEIGHT = 18;

  /** Of the style sheet's code font. */
  private static final double COLUMN_WIDTH = 7.2;

  private static final double GUTTER_WIDTH = 64;
  private static final double MIN_THUMB = 0.08;
  private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
  private static final PseudoClass STDERR = PseudoClass.getPseudoClass("stderr");

  private record Row(HBox box, Label source, Label text) {}

  private final OutputViewModel model;
  private final List<Row> rows = new ArrayList<>();
  private final Pane area = new Pane();
  private final ScrollBar vertical = new ScrollBar();
  private final ScrollBar horizontal = new ScrollBar();
  private final BorderPane root = new BorderPane(area, null, vertical, horizontal, null);
  private boolean showing;
  private double wheelRemainder;

  OutputLines(OutputViewModel model) {
    this.model = model;
    Widgets.named(styled(root, "output-lines"), "output", "Output of the ranks");
    root.setFocusTraversable(true);
    root.setOnKeyPressed(this::press);
    area.setMinSize(0, 0);
    area.setPrefSize(0, 0);
    area.layoutBoundsProperty().addListener((_, _, _) -> resize());
    area.setOnScroll(this::scroll);
    area.setOnMousePressed(
        event -> {
          root.requestFocus();
          model.select(lineAt(event), event.isShiftDown());
        });
    area.setOnMouseDragged(event -> model.select(lineAt(event), true));
    vertical.setOrientation(Orientation.VERTICAL);
    vertical
        .valueProperty()
        .addListener(
            (_, _, line) -> {
              if (!showing) model.scrollTo(Math.round(line.doubleValue()));
            });
    horizontal.valueProperty().addListener((_, _, _) -> show());
    model.page().addListener((_, _, _) -> show());
    model.selected().addListener((_, _, _) -> show());
  }

  Node node() {
    return root;
  }

  private void resize() {
    int wanted = Math.max(1, (int) (area.getHeight() / ROW_HEIGHT));
    while (rows.size() < wanted) {
      Label source = label("", "output-source");
      Label text = label("", "output-text");
      text.setTextOverrun(OverrunStyle.CLIP);
      var row = new Row(styled(new HBox(source, text), "output-row", "code"), source, text);
      row.box().setManaged(false);
      rows.add(row);
      area.getChildren().add(row.box());
    }
    while (rows.size() > wanted) area.getChildren().remove(rows.removeLast().box());
    for (int i = 0; i < wanted; i++) {
      rows.get(i).box().resizeRelocate(0, i * ROW_HEIGHT, area.getWidth(), ROW_HEIGHT);
    }
    model.setRows(wanted);
    show();
  }

  private void show() {
    if (showing) return;
    showing = true;
    Page page = model.page().getValue();
    List<String> texts =
        page.lines().stream().map(OutputLine::text).map(Phrases::printable).toList();
    int columns = Math.max(1, (int) ((area.getWidth() - GUTTER_WIDTH) / COLUMN_WIDTH) - 1);
    setRange(horizontal, texts.stream().mapToInt(String::length).max().orElse(0), columns);
    setRange(vertical, page.total(), rows.size());
    vertical.setValue(Math.min((double) page.first(), vertical.getMax()));
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      row.box().setVisible(i < texts.size());
      if (i >= texts.size()) {
        row.text().setText("");
        continue;
      }
      OutputLine line = page.lines().get(i);
      boolean stderr = line.channel() == Channel.STDERR;
      String text = texts.get(i);
      int from = Math.min((int) horizontal.getValue(), text.length());
      row.source().setText(line.rank() + (stderr ? " !" : "  "));
      row.text().setText(text.substring(from, Math.min(from + columns + 1, text.length())));
      row.box().pseudoClassStateChanged(STDERR, stderr);
      row.box()
          .pseudoClassStateChanged(
              SELECTED, model.selected().getValue().contains(page.first() + i));
    }
    showing = false;
  }

  private static void setRange(ScrollBar bar, long total, int visible) {
    double max = Math.max(0, total - visible);
    bar.setMax(max);
    bar.setValue(Math.min(bar.getValue(), max));
    bar.setVisibleAmount(max * Math.max((double) visible / (double) Math.max(total, 1), MIN_THUMB));
    bar.setBlockIncrement(visible);
    bar.setVisible(max > 0);
  }

  private long lineAt(MouseEvent event) {
    return model.page().getValue().first() + (long) Math.floor(event.getY() / ROW_HEIGHT);
  }

  private void scroll(ScrollEvent event) {
    wheelRemainder -= event.getDeltaY() / ROW_HEIGHT;
    long lines = (long) wheelRemainder;
    wheelRemainder -= (double) lines;
    if (lines != 0) model.scrollBy(lines);
    shift(-event.getDeltaX() / COLUMN_WIDTH);
  }

  private void shift(double columns) {
    horizontal.setValue(Math.clamp(horizontal.getValue() + columns, 0, horizontal.getMax()));
  }

  private void press(KeyEvent event) {
    if (event.isShortcutDown() && !event.isShiftDown() && event.getCode() == KeyCode.C) {
      model.copy(Widgets::copy);
      event.consume();
      return;
    }
    switch (event.getCode()) {
      case UP -> model.scrollBy(-1);
      case DOWN -> model.scrollBy(1);
      case PAGE_UP -> model.scrollBy(-rows.size());
      case PAGE_DOWN -> model.scrollBy(rows.size());
      case HOME -> model.scrollTo(0);
      case END -> model.scrollTo(Long.MAX_VALUE);
      case LEFT -> shift(-8);
      case RIGHT -> shift(8);
      case ESCAPE -> model.selectNone();
      default -> {
        return;
      }
    }
    event.consume();
  }
}
