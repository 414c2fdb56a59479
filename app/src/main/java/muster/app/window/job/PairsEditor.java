package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Rows of names and values that can be added, edited and removed. */
final class PairsEditor {
  private record Row(TextField name, TextField value) {}

  private final String noun;
  private final String valuePrompt;
  private final Property<List<Pair>> pairs;
  private final List<Row> rows = new ArrayList<>();
  private final VBox root = styled(new VBox(), "pairs");
  private final Button add;

  PairsEditor(String noun, String valuePrompt, Property<List<Pair>> pairs) {
    this.noun = noun;
    this.valuePrompt = valuePrompt;
    this.pairs = pairs;
    add = styled(new Button("Add " + noun, new FontIcon(Feather.PLUS)), Styles.FLAT, "add-row");
    add.setId("add-" + noun);
    add.setOnAction(_ -> {
      Widgets.focus(addRow(Pair.BLANK).name());
      publish();
    });
    pairs.subscribe(this::show);
    root.managedProperty().bind(root.visibleProperty());
  }

  Node node() {
    return root;
  }

  Button addButton() {
    return add;
  }

  private void show(List<Pair> all) {
    root.setVisible(!all.isEmpty());
    if (all.equals(typed())) return;
    rows.clear();
    root.getChildren().clear();
    all.forEach(this::addRow);
  }

  private Row addRow(Pair pair) {
    root.setVisible(true);
    var row =
        new Row(input(pair.name(), "name", "Name"), input(pair.value(), "value", valuePrompt));
    HBox line = Widgets.row(row.name(), row.value());
    Runnable remove =
        () -> {
          rows.remove(row);
          root.getChildren().remove(line);
          add.requestFocus();
          publish();
        };
    line.getChildren()
        .add(Widgets.iconButton(Feather.X, "remove-" + noun, "Remove " + noun, remove));
    rows.add(row);
    root.getChildren().add(line);
    return row;
  }

  private TextField input(String text, String part, String prompt) {
    TextField input = named(new TextField(text), noun + "-" + part, noun + " " + part);
    input.setPromptText(prompt);
    input.textProperty().addListener((_, _, _) -> publish());
    return growing(styled(input, "code"));
  }

  private List<Pair> typed() {
    return rows.stream().map(row -> new Pair(row.name().getText(), row.value().getText())).toList();
  }

  private void publish() {
    pairs.setValue(typed());
  }
}
