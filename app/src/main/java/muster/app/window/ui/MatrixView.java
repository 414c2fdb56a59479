package muster.app.window.ui;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Matrix.Cell;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** A matrix of hosts, with the reason for the picked cell beneath it. */
public final class MatrixView {
  private final GridPane grid = styled(new GridPane(), "matrix");
  private final Label heading = label("", "strong");
  private final Label reason = wrapping(label("", "item-detail"));
  private final ToggleGroup cells = new ToggleGroup();
  private final Consumer<List<String>> onPick;
  private final Node root;

  /** {@code onPick} hears the hosts of the cell that the user picks. */
  public MatrixView(String id, ObservableValue<Matrix> matrix, Consumer<List<String>> onPick) {
    this.onPick = onPick;
    grid.setId(id);
    VBox why = styled(new VBox(heading, reason), "matrix-reason");
    why.setId(id + "-reason");
    why.setMinHeight(VBox.USE_PREF_SIZE);
    var scroller = new ScrollPane(grid);
    scroller.setFitToWidth(true);
    scroller.setMinHeight(0);
    root = new VBox(growing(scroller), shownWhen(why, reason.textProperty().isNotEmpty()));
    matrix.subscribe(this::show);
  }

  public Node node() {
    return root;
  }

  private void show(Matrix matrix) {
    grid.getChildren().clear();
    cells.getToggles().clear();
    reason.setText("");
    int size = matrix.groups().size();
    Cell first = matrix.mostTelling().orElse(null);
    for (int row = 0; row < size; row++) {
      String hosts = Ranges.foldHosts(matrix.groups().get(row));
      grid.add(rigid(label(hosts, "matrix-row")), 0, row + 1);
      grid.add(label(hosts, "matrix-column"), row + 1, 0);
      for (int column = 0; column < size; column++) {
        Cell cell = matrix.rows().get(row).get(column);
        grid.add(button(cell, cell.equals(first)), column + 1, row + 1);
      }
    }
    if (matrix.omitted() > 0) {
      String more = Words.count(matrix.omitted(), "more host");
      grid.add(
          label("No room for " + more + "; Problems covers them.", "muted"), 0, size + 1, size, 1);
    }
  }

  private Node button(Cell cell, boolean picked) {
    Matrix.Entry entry = cell.entry();
    var button = new RadioButton(entry.text());
    button.getStyleClass().setAll("matrix-cell");
    button.setMnemonicParsing(false);
    button.setToggleGroup(cells);
    button.setAccessibleText(cell.heading() + ": " + entry.text());
    button.setMaxWidth(Double.MAX_VALUE);
    if (entry.tone() == Tone.BAD) button.setGraphic(Tone.BAD.icon());
    entry.tone().applyTo(button);
    button.selectedProperty().subscribe(selected -> explain(cell, selected));
    button.setSelected(picked);
    button.setOnMouseClicked(_ -> onPick.accept(cell.hosts()));
    button.setOnKeyReleased(_ -> onPick.accept(cell.hosts()));
    GridPane.setHgrow(button, Priority.ALWAYS);
    return button;
  }

  private void explain(Cell cell, boolean selected) {
    if (!selected) return;
    heading.setText(cell.heading() + ": " + cell.entry().text());
    reason.setText(cell.entry().reason());
  }
}
