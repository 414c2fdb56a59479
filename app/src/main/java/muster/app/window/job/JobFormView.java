package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.layout.InputGroup;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import muster.app.window.job.JobForm.Suggestion;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import muster.engine.job.Mapping;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The job's form. */
final class JobFormView {
  private final JobForm form;
  private final VBox root;

  JobFormView(JobForm form) {
    this.form = form;
    root =
        new VBox(
            section(
                "Program",
                command(),
                side(workingFolder(), narrow(form.timeout, "timeout", "None"))),
            section(
                "Placement", side(narrow(form.ranks, "ranks", "Every slot"), hosts()), mapping()),
            section("Network", side(transports(), tcpNetwork())),
            pairs(form.parameters, "parameter", "Value"),
            pairs(form.environment, "variable", "As on this computer"));
    styled(root, "form");
  }

  Node node() {
    return root;
  }

  private Node command() {
    TextField input = input(form.command, "command", "app.jar, Main.java or java -cp PATH Main");
    return field(
        form.command,
        input,
        browse(Feather.FILE, "choose-program", "Choose a program", form::chooseProgram));
  }

  private Node workingFolder() {
    TextField input = input(form.workingFolder, "working-folder", "The project's folder");
    return field(
        form.workingFolder,
        input,
        browse(Feather.FOLDER, "choose-folder", "Choose a folder", form::chooseWorkingFolder));
  }

  private Node hosts() {
    return suggesting(form.hosts, "job-hosts", "All, or as in node[1-4]:2", form::hostSuggestions);
  }

  private Node transports() {
    return suggesting(form.transports, "transports", "Fastest", form::transportSuggestions);
  }

  private Node tcpNetwork() {
    return suggesting(form.tcpNetwork, "tcp-network", "Any", form::networkSuggestions);
  }

  private Node mapping() {
    var group = new ToggleGroup();
    var oversubscribe = new CheckBox(form.oversubscribe.label());
    oversubscribe.setId("oversubscribe");
    oversubscribe.setTooltip(new Tooltip("Allow more ranks than slots"));
    oversubscribe.selectedProperty().bindBidirectional(form.oversubscribe.value());
    return styled(
        new HBox(
            mappingChoice(group, Mapping.SLOT, "Map by slot", "Fill one host, then the next"),
            mappingChoice(group, Mapping.NODE, "Map by node", "One rank to each host in turn"),
            Widgets.spacer(),
            oversubscribe),
        "choices");
  }

  private Node mappingChoice(ToggleGroup group, Mapping mapping, String text, String help) {
    var choice = new RadioButton(text);
    choice.setTooltip(new Tooltip(help));
    Widgets.choose(choice, group, mapping, form.mapping.value());
    return choice;
  }

  private static Node pairs(FormField<List<Pair>> field, String noun, String valuePrompt) {
    var editor = new PairsEditor(noun, valuePrompt, field.value());
    HBox title = Widgets.row(label(field.label(), "strong"), Widgets.spacer(), editor.addButton());
    return styled(new VBox(title, editor.node(), errorOf(field)), "form-section", "slim");
  }

  private static Node suggesting(
      FormField<String> field, String id, String prompt, Supplier<List<Suggestion>> suggestions) {
    MenuButton menu = new MenuButton(null, new FontIcon(Feather.CHEVRON_DOWN), new MenuItem());
    named(
        styled(menu, Styles.BUTTON_ICON, Tweaks.NO_ARROW), id + "-menu", "Choose " + field.label());
    menu.setOnShowing(
        _ ->
            menu.getItems()
                .setAll(suggestions.get().stream().map(each -> item(field, each)).toList()));
    return field(field, input(field, id, prompt), menu);
  }

  private static MenuItem item(FormField<String> field, Suggestion suggestion) {
    var item = new MenuItem(suggestion.label());
    item.setMnemonicParsing(false);
    if (suggestion.ink() != null) item.setGraphic(Palette.swatch(suggestion.ink()));
    item.setOnAction(_ -> field.value().setValue(suggestion.value()));
    return item;
  }

  private static Node browse(Ikon icon, String id, String name, Runnable action) {
    Button button = Widgets.iconButton(icon, id, name, action);
    button.getStyleClass().removeAll(Styles.FLAT, "tool");
    return button;
  }

  private static Node narrow(FormField<String> field, String id, String prompt) {
    return styled(field(field, input(field, id, prompt)), "narrow");
  }

  private static TextField input(FormField<String> field, String id, String prompt) {
    TextField input = named(new TextField(), id, field.label());
    input.setPromptText(prompt);
    input.textProperty().bindBidirectional(field.value());
    field
        .error()
        .subscribe(error -> input.pseudoClassStateChanged(Styles.STATE_DANGER, error != null));
    return growing(styled(input, "code"));
  }

  private static Node field(FormField<?> field, TextField input, Node... helpers) {
    Label name = label(field.label(), "field-label");
    name.setLabelFor(input);
    var group = new InputGroup(input);
    group.getChildren().addAll(helpers);
    VBox box = styled(new VBox(name, group, errorOf(field)), "field");
    HBox.setHgrow(box, Priority.ALWAYS);
    return box;
  }

  private static Node errorOf(FormField<?> field) {
    Label error = label(field.error().map(Finding::message).orElse(""), "field-error");
    error.setGraphic(Tone.BAD.icon());
    return Widgets.shownWhen(Widgets.wrapping(error), error.textProperty().isNotEmpty());
  }

  private static Node side(Node left, Node right) {
    return styled(new HBox(left, right), "side-by-side");
  }

  private static Node section(String title, Node... fields) {
    VBox box = styled(new VBox(label(title, "strong")), "form-section");
    box.getChildren().addAll(fields);
    return box;
  }
}
