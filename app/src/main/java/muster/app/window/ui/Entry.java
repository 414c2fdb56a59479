package muster.app.window.ui;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A labelled input whose value is text, with a line under it for an error or a note. */
public final class Entry {
  /** How the text is given. */
  public enum Kind {
    TYPED,
    TYPED_OR_PICKED,
    PICKED
  }

  private static final int MOST_ROWS = 16;

  private final StringProperty text = new SimpleStringProperty("");
  private final StringProperty hint = new SimpleStringProperty("");
  private final Label name = label("", "entry-label");
  private final Label remark = Widgets.wrapping(label("", "entry-remark"));
  private final Control control;
  private final VBox root;
  private Runnable onPicked = () -> {};
  private List<String> choices = List.of();
  private boolean updating;

  public Entry(String id, String title, Kind kind) {
    control = kind == Kind.TYPED ? textField() : comboBox(kind == Kind.TYPED_OR_PICKED);
    control.setId(id);
    control.setMinWidth(0);
    control.setPrefWidth(0);
    control.setMaxWidth(Double.MAX_VALUE);
    name.setLabelFor(control);
    setTitle(title);
    remark.setId(id + "-remark");
    Widgets.shownWhen(remark, remark.textProperty().isNotEmpty());
    root = styled(new VBox(new HBox(name, Widgets.growing(control)), remark), "entry");
  }

  public VBox node() {
    return root;
  }

  public Control control() {
    return control;
  }

  public StringProperty text() {
    return text;
  }

  public void setTitle(String title) {
    name.setText(title);
    control.setAccessibleText(title);
  }

  /** What shows while the text is empty. */
  public void setHint(String words) {
    hint.set(words);
  }

  /** Hears of a choice from the list, once the list has closed. */
  public void setOnPicked(Runnable action) {
    onPicked = action;
  }

  public void setChoices(List<String> offered) {
    if (offered.equals(choices) || !(control instanceof ComboBox<?>)) return;
    choices = offered;
    @SuppressWarnings("unchecked")
    var box = (ComboBox<String>) control;
    quietly(() -> {
      box.getItems().setAll(offered);
      display(box);
    });
  }

  /** Leaves the control nothing of its own to undo, so that Undo goes to the project. */
  public void forgetTyping() {
    Control input = control instanceof ComboBox<?> box ? box.getEditor() : control;
    if (input instanceof TextField field && field.isUndoable()) {
      field.setText(field.getText());
      field.end();
    }
  }

  public void explain(String words, boolean isError) {
    remark.setText(words);
    remark.pseudoClassStateChanged(Styles.STATE_DANGER, isError);
    control.pseudoClassStateChanged(Styles.STATE_DANGER, isError);
    control.setAccessibleHelp(words);
  }

  private TextField textField() {
    var field = new TextField();
    field.textProperty().bindBidirectional(text);
    field.promptTextProperty().bind(hint);
    return field;
  }

  private ComboBox<String> comboBox(boolean editable) {
    var box = new ComboBox<String>();
    box.setEditable(editable);
    box.setVisibleRowCount(MOST_ROWS);
    box.setCellFactory(_ -> new ChoiceCell());
    box.promptTextProperty().bind(hint);
    if (editable) {
      box.getEditor().textProperty().addListener((_, _, typed) -> take(typed));
      box.focusedProperty()
          .addListener((_, _, focused) -> {
            if (focused) selectAll(box);
          });
    } else {
      box.setButtonCell(face());
    }
    box.valueProperty()
        .addListener((_, _, value) -> {
          take(Objects.requireNonNullElse(value, ""));
          if (!updating && !box.isShowing()) onPicked.run();
        });
    box.setOnHidden(_ -> onPicked.run());
    text.addListener((_, _, _) -> quietly(() -> display(box)));
    return box;
  }

  /** So that typing replaces the choice. Again later, since a click goes on to place the caret. */
  private static void selectAll(ComboBox<String> box) {
    String before = box.getEditor().getText();
    box.getEditor().selectAll();
    Platform.runLater(() -> {
      if (box.isFocused() && Objects.equals(before, box.getEditor().getText())) {
        box.getEditor().selectAll();
      }
    });
  }

  /** The stock cell loses its prompt once a value has been shown. */
  private ListCell<String> face() {
    var cell = new ListCell<String>();
    var words = label(text.flatMap(now -> now.isEmpty() ? hint : text));
    Runnable restore = () -> cell.setText(words.getText());
    words.textProperty().subscribe(restore);
    cell.textProperty().addListener((_, _, _) -> restore.run());
    restore.run();
    return cell;
  }

  private void display(ComboBox<String> box) {
    String now = text.get();
    box.setValue(now.isEmpty() ? null : now);
    if (box.isEditable()) box.getEditor().setText(now);
  }

  private void take(String value) {
    quietly(() -> text.set(Objects.requireNonNullElse(value, "")));
  }

  /** Keeps the control and the text from echoing each other. */
  private void quietly(Runnable update) {
    if (updating) return;
    updating = true;
    try {
      update.run();
    } finally {
      updating = false;
    }
  }

  private static final class ChoiceCell extends ListCell<String> {
    @Override
    protected void updateItem(@Nullable String choice, boolean empty) {
      super.updateItem(choice, empty);
      String about = choice == null ? "" : Typed.about(choice);
      setText(choice);
      setGraphic(about.isEmpty() ? null : label(about, "item-detail", "choice-detail"));
    }
  }
}
