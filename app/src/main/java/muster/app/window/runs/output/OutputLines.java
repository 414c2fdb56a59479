package muster.app.window.runs.output;

import static muster.app.window.ui.Widgets.styled;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import muster.app.window.runs.output.OutputViewModel.Page;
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

  private static final double MIN_THUMB = 0.08;
  private static final int MAX_HOST_COLUMNS = 16;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneId.systemDefault());

  private final OutputViewModel model;
  private final List<OutputRow> rows = new ArrayList<>();
  private final Pane area = new Pane();
  private final ScrollBar vertical = new ScrollBar();
  private final ScrollBar horizontal = new ScrollBar();
  private final BorderPane root = new BorderPane(area, null, vertical, horizontal, null);
  private boolean showing;
  private double wheelRemainder;
  private Span revealed = Span.NONE;

  OutputLines(OutputViewModel model) {
    this.model = model;
    Widgets.named(styled(root, "output-lines"), "output", "Output of the ranks");
    root.setFocusTraversable(true);
    root.setOnKeyPressed(this::press);
    area.setMinSize(0, 0);
    area.setPrefSize(0, 0);
    area.layoutBoundsProperty().addListener((_, _, _) -> resize());
    area.setOnScroll(this::scroll);
    area.setOnMousePressed(event -> {
      root.requestFocus();
      model.select(lineAt(event), event.isShiftDown());
    });
    area.setOnMouseDragged(event -> model.select(lineAt(event), true));
    vertical.setOrientation(Orientation.VERTICAL);
    vertical
        .valueProperty()
        .addListener((_, _, line) -> {
          if (!showing) model.scrollTo(Math.round(line.doubleValue()));
        });
    horizontal.valueProperty().addListener((_, _, _) -> show());
    model.page().addListener((_, _, _) -> show());
    model.selected().addListener((_, _, _) -> show());
    model.timed().addListener((_, _, _) -> show());
    model.choices().sought().addListener((_, _, _) -> show());
  }

  Node node() {
    return root;
  }

  private void resize() {
    int wanted = Math.max(1, (int) (area.getHeight() / ROW_HEIGHT));
    while (rows.size() < wanted) {
      rows.add(new OutputRow());
      area.getChildren().add(rows.getLast().node());
    }
    while (rows.size() > wanted) area.getChildren().remove(rows.removeLast().node());
    for (int i = 0; i < wanted; i++) {
      rows.get(i).node().resizeRelocate(0, i * ROW_HEIGHT, area.getWidth(), ROW_HEIGHT);
    }
    area.setClip(new Rectangle(area.getWidth(), area.getHeight()));
    model.setRows(wanted);
    show();
  }

  private void show() {
    if (showing) return;
    showing = true;
    Page page = model.page().getValue();
    List<OutputLine> lines = page.lines();
    List<String> gutters = gutters(lines);
    int gutterColumns = gutters.isEmpty() ? 0 : gutters.getFirst().length();
    int columns = Math.max(1, (int) (area.getWidth() / COLUMN_WIDTH) - gutterColumns - 1);
    int widest =
        lines.stream()
            .map(OutputLine::text)
            .mapToInt(text -> Piece.columnAt(text, text.length()))
            .max()
            .orElse(0);
    setRange(horizontal, widest, columns);
    setRange(vertical, page.total(), rows.size());
    vertical.setValue(Math.min((double) page.first(), vertical.getMax()));
    String sought = model.choices().sought().get();
    revealMatch(page, sought, columns);
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).node().setVisible(i < lines.size());
      if (i >= lines.size()) continue;
      OutputLine line = lines.get(i);
      rows.get(i)
          .show(
              gutters.get(i),
              Piece.of(line, sought, (int) horizontal.getValue(), columns + 1),
              line.channel() == Channel.STDERR,
              model.selected().getValue().contains(page.first() + i));
    }
    showing = false;
  }

  /** What stands before each line, all of one width. */
  private List<String> gutters(List<OutputLine> lines) {
    int digits =
        lines.stream().mapToInt(line -> Integer.toString(line.rank()).length()).max().orElse(0);
    int letters = lines.stream().mapToInt(line -> model.hostOf(line).length()).max().orElse(1);
    int hostColumns = Math.min(letters, MAX_HOST_COLUMNS);
    String rank = "%" + Math.max(digits + 2, 4) + "d %c ";
    String timeAndHost = "  %s %-" + hostColumns + "." + hostColumns + "s";
    return lines.stream()
        .map(line ->
            (model.timed().get()
                    ? String.format(
                        Locale.ROOT, timeAndHost, CLOCK.format(line.time()), model.hostOf(line))
                    : "")
                + String.format(
                    Locale.ROOT, rank, line.rank(), line.channel() == Channel.STDERR ? '!' : ' '))
        .toList();
  }

  /** Scrolls sideways, once for each newly selected line, if its match is out of sight. */
  private void revealMatch(Page page, String sought, int columns) {
    Span selected = model.selected().getValue();
    long row = selected.lead() - page.first();
    if (selected.equals(revealed) || row < 0 || row >= page.lines().size()) return;
    revealed = selected;
    String text = page.lines().get((int) row).text();
    int at = Piece.indexOf(sought, text, 0, text.length());
    if (at < 0) return;
    double column = Piece.columnAt(text, at) - horizontal.getValue();
    if (column < 0 || column + sought.length() > columns) shift(column - columns / 2.0);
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
