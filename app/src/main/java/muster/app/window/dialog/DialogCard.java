package muster.app.window.dialog;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import muster.app.window.dialog.Prompt.Answer;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.ui.Widgets;

/** One question on the screen. */
final class DialogCard {
  private static final double MAX_DETAIL_HEIGHT = 260;

  private final List<TextField> inputs = new ArrayList<>();
  private final List<Button> buttons = new ArrayList<>();
  private final VBox root;

  DialogCard(Prompt prompt, Consumer<Answer> onAnswer) {
    VBox body = styled(new VBox(wrapping(label(prompt.title(), "headline"))), "dialog-body");
    if (!prompt.message().isEmpty()) body.getChildren().add(wrapping(label(prompt.message())));
    if (!prompt.detail().isEmpty()) body.getChildren().add(detail(prompt.detail()));
    prompt.fields().forEach(field -> body.getChildren().add(input(field)));
    prompt.choices().forEach(choice -> buttons.add(button(choice, onAnswer)));
    buttons.getFirst().setCancelButton(true);

    HBox footer = styled(new HBox(), "dialog-buttons");
    footer.getChildren().addAll(buttons);
    root = new VBox(styled(new HBox(prompt.tone().icon(), growing(body)), "dialog-top"), footer);
    named(styled(root, "dialog-card"), "dialog", prompt.title() + ". " + prompt.message());
    root.setAccessibleRole(AccessibleRole.DIALOG);
    root.setMaxHeight(Region.USE_PREF_SIZE);
  }

  Node node() {
    return root;
  }

  void focus() {
    Node usual =
        buttons.stream().filter(Button::isDefaultButton).findFirst().orElse(buttons.getFirst());
    Widgets.focus(inputs.isEmpty() ? usual : inputs.getFirst());
  }

  private static Node detail(String text) {
    Label lines = wrapping(label(text, "code"));
    var pane = Widgets.scrolling(lines);
    pane.prefViewportHeightProperty().bind(lines.heightProperty());
    pane.setMaxHeight(MAX_DETAIL_HEIGHT);
    var copy = Widgets.copyButton("copy-detail", "Copy", () -> text);
    return styled(new HBox(growing(pane), copy), "code-block");
  }

  private Node input(Prompt.Field field) {
    TextField input = field.secret() ? new PasswordField() : new TextField();
    input.setText(field.initial());
    input.setId("answer-" + inputs.size());
    inputs.add(input);
    Label name = wrapping(label(field.label(), "field-label"));
    name.setLabelFor(input);
    return styled(new VBox(name, input), "field");
  }

  private Button button(Choice choice, Consumer<Answer> onAnswer) {
    Button button = Widgets.rigid(new Button(choice.text()));
    button.setDefaultButton(choice.role() == Role.USUAL);
    if (choice.role() == Role.DESTRUCTIVE) styled(button, Styles.DANGER);
    button.setOnAction(
        _ -> onAnswer.accept(new Answer(choice, inputs.stream().map(TextField::getText).toList())));
    return button;
  }
}
