package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;
import muster.engine.text.Words;

/** A run's errors, each shown once under the ranks and hosts that had it. */
final class TroublesView {
  private static final int MAX_SHOWN_LINES = 120;
  private static final int MAX_SHOWN_COLUMNS = 1000;

  private static final int USUAL_COLUMNS = 80;
  private static final double LINE_HEIGHT = 18;
  private static final double CARD_MARGINS = 84;

  private final RunsViewModel runs;
  private final ObservableValue<List<Trouble>> troubles;
  private final ListView<Trouble> list = Widgets.named(new ListView<>(), "errors", "Errors");

  TroublesView(RunsViewModel runs) {
    this.runs = runs;
    troubles = runs.ofShownState(RunState::troubles, List.of());
    styled(list, "troubles");
    Widgets.showItems(list, TroublesView::show);
    Widgets.onPick(list, runs::pickTrouble);
    troubles.subscribe(_ -> refresh());
    runs.pickedRank().addListener((_, _, _) -> refresh());
  }

  Node node() {
    return list;
  }

  /** About the height that the cards need; 0 when there are none. */
  ObservableValue<Double> wishedHeight() {
    return troubles.map(all -> all.stream().limit(3).mapToDouble(TroublesView::heightOf).sum());
  }

  private static double heightOf(Trouble trouble) {
    long lines =
        (trouble.text() + "\n" + trouble.fix())
            .lines()
            .mapToLong(line -> 1 + line.length() / USUAL_COLUMNS)
            .sum();
    return CARD_MARGINS + LINE_HEIGHT * (double) lines;
  }

  private void refresh() {
    int rank = runs.pickedRank().getValue();
    Widgets.update(
        list.getItems(), troubles.getValue().stream().map(t -> t.asSeenBy(rank)).toList());
  }

  private static void show(ListCell<Trouble> cell, Trouble trouble) {
    Label heading = label(trouble.heading(), "strong", "trouble-heading");
    heading.setGraphic(trouble.tone().icon());
    Label note = Widgets.growing(label(trouble.note(), "muted"));
    note.setPrefWidth(0);
    note.setMaxWidth(Double.MAX_VALUE);
    Node copy = Widgets.copyButton("copy-error", "Copy this error", trouble::asText);
    var card =
        new VBox(
            styled(Widgets.row(heading, note, copy), "trouble-top"),
            wrapping(label(abridged(trouble.text()), "code", "trouble-text")));
    if (!trouble.fix().isEmpty()) {
      card.getChildren().add(wrapping(label("Fix: " + trouble.fix(), "trouble-fix")));
    }
    trouble.tone().applyTo(card);
    Widgets.fill(cell, styled(card, "trouble"), trouble.asText());
  }

  private static String abridged(String text) {
    long hidden = text.lines().count() - MAX_SHOWN_LINES;
    return text.lines()
            .limit(MAX_SHOWN_LINES)
            .map(
                line ->
                    line.length() > MAX_SHOWN_COLUMNS
                        ? line.substring(0, MAX_SHOWN_COLUMNS) + "…"
                        : line)
            .collect(Collectors.joining("\n"))
            .replace("\t", "    ")
        + (hidden > 0 ? "\n… Copy has " + Words.count(hidden, "more line") : "");
  }
}
