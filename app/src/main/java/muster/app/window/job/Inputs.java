package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.layout.InputGroup;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import muster.app.window.job.JobForm.Suggestion;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls that the job's pages are made of. */
final class Inputs {
  private static final int COMPLETIONS_IN_SIGHT = 6;

  private Inputs() {}

  static Node suggesting(
      FormField<String> field, String id, String prompt, Supplier<List<Suggestion>> suggestions) {
    MenuButton menu = new MenuButton(null, new FontIcon(Feather.CHEVRON_DOWN), new MenuItem());
    named(
        styled(menu, Styles.BUTTON_ICON, Tweaks.NO_ARROW), id + "-menu", "Choose " + field.label());
    menu.setOnShowing(_ ->
        menu.getItems().setAll(suggestions.get().stream().map(each -> item(field, each)).toList()));
    return field(field, input(field, id, prompt), menu);
  }

  private static MenuItem item(FormField<String> field, Suggestion suggestion) {
    MenuItem item = item(suggestion.label(), () -> field.value().setValue(suggestion.value()));
    if (suggestion.ink() != null) item.setGraphic(Palette.swatch(suggestion.ink()));
    return item;
  }

  static MenuItem item(String text, Runnable action) {
    var item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** A quiet button whose menu is filled each time that it opens. */
  static MenuButton menu(String id, String text, Supplier<List<MenuItem>> items) {
    var menu = new MenuButton(text, null, new MenuItem());
    menu.setMnemonicParsing(false);
    menu.setOnShowing(_ -> menu.getItems().setAll(items.get()));
    return rigid(named(styled(menu, Styles.FLAT, "quiet-menu"), id, text));
  }

  static Node browse(Ikon icon, String id, String name, Runnable action) {
    Button button = Widgets.iconButton(icon, id, name, action);
    button.getStyleClass().removeAll(Styles.FLAT, "tool");
    return button;
  }

  static TextField input(FormField<String> field, String id, String prompt) {
    TextField input = named(new TextField(), id, field.label());
    input.setPromptText(prompt);
    input.textProperty().bindBidirectional(field.value());
    field
        .error()
        .subscribe(error -> input.pseudoClassStateChanged(Styles.STATE_DANGER, error != null));
    return growing(styled(input, "code"));
  }

  static Node field(FormField<?> field, TextField input, Node... helpers) {
    Label name = label(field.label(), "field-label");
    name.setLabelFor(input);
    var group = new InputGroup(input);
    group.getChildren().addAll(helpers);
    VBox box = styled(new VBox(name, group, complaint(field.error())), "field");
    HBox.setHgrow(box, Priority.ALWAYS);
    return box;
  }

  /** The first line of a finding, under the control that it is about; nothing while it is null. */
  static Label complaint(ObservableValue<Finding> finding) {
    Label text = label(finding.map(Findings::headline).orElse(""), "complaint");
    finding.subscribe(now -> {
      if (now == null) return;
      Findings.toneOf(now).applyTo(text);
      text.setGraphic(Findings.toneOf(now).icon());
    });
    return shownWhen(wrapping(text), text.textProperty().isNotEmpty());
  }

  /** Offers completions while the user types, and never for text that the form fills in. */
  static void complete(TextField input, Function<String, List<String>> completions) {
    AutoCompletionBinding<String> binding =
        TextFields.bindAutoCompletion(input, request -> completions.apply(request.getUserText()));
    binding.setDelay(0);
    binding.setVisibleRowCount(COMPLETIONS_IN_SIGHT);
    binding.prefWidthProperty().bind(input.widthProperty());
  }

  static Node side(Node... fields) {
    return styled(new HBox(fields), "side-by-side");
  }

  static Node section(String title, Node... fields) {
    return section(label(title, "strong"), fields);
  }

  static Node section(Node heading, Node... fields) {
    VBox box = styled(new VBox(heading), "form-section");
    box.getChildren().addAll(fields);
    return box;
  }
}
