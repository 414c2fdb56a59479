package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.theme.Styles;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;
import muster.engine.fold.FoldedError;
import muster.engine.text.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One error. It is changed in place as ranks join it, so it stays as the user opened it. */
final class TroubleCard {
  private static final int MAX_SHOWN_LINES = 120;
  private static final int MAX_SHOWN_COLUMNS = 1000;

  private final RunsViewModel runs;
  private final ObjectProperty<Trouble> trouble = new SimpleObjectProperty<>();
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ToggleButton differs = new ToggleButton("What differs");
  private final VBox root;

  TroubleCard(RunsViewModel runs, Trouble first, boolean opened) {
    this.runs = runs;
    trouble.set(first);
    open.set(opened);
    root = styled(new VBox(top(), shownWhen(body(), open)), "trouble");
    first.tone().applyTo(root);
    root.setOnMousePressed(_ -> runs.pickTrouble(trouble.get()));
    root.accessibleTextProperty().bind(trouble.map(Trouble::asText));
  }

  Node node() {
    return root;
  }

  void update(Trouble now) {
    if (!now.equals(trouble.get())) trouble.set(now);
  }

  private Node top() {
    Button fold =
        Widgets.iconButton(
            Feather.CHEVRON_DOWN,
            "fold-error",
            "Show or hide this error",
            () -> open.set(!open.get()));
    fold.graphicProperty()
        .bind(open.map(is -> new FontIcon(is ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)));
    Label heading = label(trouble.map(Trouble::heading), "strong", "trouble-heading");
    heading.setGraphic(trouble.get().tone().icon());
    Label note =
        Widgets.elastic(label(Bindings.createStringBinding(this::note, trouble, open), "muted"));
    rigid(styled(differs, Styles.FLAT, "link")).setId("what-differs");
    differs.setOnAction(_ -> open.set(true));
    Button raw = rigid(styled(new Button("Raw output"), Styles.FLAT, "link"));
    raw.setId("raw-output");
    raw.setOnAction(_ -> runs.showOutputOf(trouble.get().variants().keySet()));
    Node copy = Widgets.copyButton("copy-error", "Copy this error", () -> trouble.get().asText());
    return styled(
        Widgets.row(
            fold,
            heading,
            note,
            shownWhen(differs, trouble.map(now -> now.error() != null && now.error().varies())),
            shownWhen(raw, trouble.map(now -> !now.variants().isEmpty())),
            copy),
        "trouble-top");
  }

  private String note() {
    Trouble now = trouble.get();
    if (open.get()) return now.note();
    return abridged(now.text().lines().findFirst().orElse(""));
  }

  private Node body() {
    ObservableValue<String> text =
        runs.pickedRank()
            .flatMap(rank ->
                trouble.map(now -> abridged(now.variants().getOrDefault(rank, now.text()))));
    // The verdict has the advice for the failure that ended the run.
    ObservableValue<String> fix =
        runs.ofShownState(RunState::advice, "")
            .flatMap(advice ->
                trouble.map(now -> advice.endsWith(now.fix()) ? "" : "What to try: " + now.fix()));
    var table = new VBox();
    Runnable compare =
        () -> {
          FoldedError error = trouble.get().error();
          if (error == null || !differs.isSelected()) return;
          runs.findDifferences(
              error, found -> table.getChildren().setAll(DifferenceTable.of(error, found, runs)));
        };
    differs.selectedProperty().addListener((_, _, _) -> compare.run());
    trouble.map(Trouble::heading).addListener((_, _, _) -> compare.run());
    return new VBox(
        shownWhen(table, differs.selectedProperty()),
        wrapping(label(text, "code", "trouble-text")),
        shownWhen(wrapping(label(fix, "trouble-fix")), fix.map(now -> !now.isEmpty())));
  }

  private static String abridged(String text) {
    long hidden = text.lines().count() - MAX_SHOWN_LINES;
    return text.lines()
            .limit(MAX_SHOWN_LINES)
            .map(line ->
                line.length() > MAX_SHOWN_COLUMNS
                    ? line.substring(0, MAX_SHOWN_COLUMNS) + "…"
                    : line)
            .collect(Collectors.joining("\n"))
            .replace("\t", "    ")
        + (hidden > 0 ? "\n… Copy has " + Words.count(hidden, "more line") : "");
  }
}
