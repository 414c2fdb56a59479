package muster.app.window.runs.history;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import muster.app.window.ui.Widgets;
import muster.engine.history.Comparison.Row;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A run's settings as a table, with a second column for the run that it is compared with. */
public final class SettingsView {
  private final SettingsViewModel model;
  private final Label summary = named(label("", "muted"), "settings-summary", "");
  private final VBox table = styled(new VBox(), "settings");
  private final VBox root;

  public SettingsView(SettingsViewModel model) {
    this.model = model;
    table.setId("settings");
    Node none =
        Widgets.iconButton(
            Feather.X, "compare-none", "Stop comparing", () -> model.other().set(null));
    HBox tools = new HBox(Widgets.elastic(summary), label("Compare with"), chooser(), none);
    none.disableProperty().bind(model.other().isNull());
    root = new VBox(styled(tools, "tool-strip", "airy"), growing(Widgets.scrolling(table)));
    model.rows().addListener((_, _, _) -> show());
    model.other().subscribe(_ -> show());
  }

  public Node node() {
    return root;
  }

  private Node chooser() {
    ComboBox<RunEntry> chooser = named(new ComboBox<>(), "compare-with", "Run to compare with");
    chooser.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable RunEntry entry) {
            return entry == null ? "" : entry.title();
          }

          @Override
          public RunEntry fromString(String text) {
            throw new UnsupportedOperationException("the box is not editable");
          }
        });
    chooser.setOnShowing(_ -> Widgets.update(chooser.getItems(), model.candidates()));
    chooser.valueProperty().bindBidirectional(model.other());
    return chooser;
  }

  private void show() {
    List<Row> rows = model.rows().getValue();
    RunEntry other = model.other().get();
    long differing = rows.stream().filter(Row::differs).count();
    summary.setText(
        other == null
            ? "As this run was launched"
            : differing == 0 ? "The settings are the same" : Words.count(differing, "difference"));
    table.getChildren().clear();
    if (other != null) {
      table.getChildren().add(line("", "muted", List.of("This run", other.title())));
    }
    for (Row row : rows) {
      List<String> values =
          other == null ? List.of(row.first()) : List.of(row.first(), row.second());
      HBox line = line((row.differs() ? "≠ " : "") + row.name(), "code", values);
      table.getChildren().add(row.differs() ? styled(line, "differing") : line);
    }
  }

  private static HBox line(String name, String styleClass, List<String> values) {
    HBox line = styled(new HBox(wrapping(label(name, "setting-name"))), "setting");
    for (String value : values) {
      Label cell = value.isEmpty() ? label("not set", "muted") : label(value, styleClass);
      line.getChildren().add(growing(wrapping(styled(cell, "setting-value"))));
    }
    return line;
  }
}
