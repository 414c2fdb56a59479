package muster.app.window.job;

import static muster.app.window.job.Inputs.browse;
import static muster.app.window.job.Inputs.field;
import static muster.app.window.job.Inputs.input;
import static muster.app.window.job.Inputs.section;
import static muster.app.window.job.Inputs.side;
import static muster.app.window.job.Inputs.suggesting;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Choices;
import muster.app.window.ui.Widgets;
import muster.engine.job.Api;
import muster.engine.job.Mapping;
import org.kordamp.ikonli.feather.Feather;

/** The page of the job's form that says what runs, and where. */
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
                side(workingFolder(), narrow(form.timeout, "timeout", "None")),
                api()),
            section(
                "Placement",
                side(narrow(form.ranks, "ranks", "Every slot"), hosts()),
                side(
                    narrow(form.ranksPerHost, "ranks-per-host", "Its slots"),
                    hostfile(),
                    binding()),
                mapping()),
            environment());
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

  private Node hostfile() {
    return field(
        form.hostfile,
        input(form.hostfile, "hostfile", "None"),
        browse(Feather.FILE_TEXT, "choose-hostfile", "Choose a hostfile", form::chooseHostfile));
  }

  private Node binding() {
    Node choice = Choices.segments("bind-to", form.binding.value());
    return styled(new VBox(label(form.binding.label(), "field-label"), choice), "field", "narrow");
  }

  private Node mapping() {
    var group = new ToggleGroup();

    return styled(
        new HBox(
            choice(
                group,
                form.mapping.value(),
                Mapping.SLOT,
                "Map by slot",
                "Fill one host, then the next"),
            choice(
                group,
                form.mapping.value(),
                Mapping.NODE,
                "Map by node",
                "One rank to each host in turn"),
            Widgets.spacer(),
            flag(form.oversubscribe, "oversubscribe", "Allow more ranks than slots")),
        "choices");
  }

  private Node api() {
    var group = new ToggleGroup();
    Property<Api> chosen = form.api.value();
    return styled(
        new HBox(
            choice(group, chosen, Api.AUTO, "Detect API", "Use the API that the program calls"),
            choice(group, chosen, Api.OPENMPI, "Open MPI", "The API with getRank() and send()"),
            choice(group, chosen, Api.MPJ, "MPJ", "The API of MPJ Express, with Rank() and Send()"),
            Widgets.spacer(),
            flag(
                form.mpjArguments,
                "mpj-args",
                "Put three arguments before the program's own, as MPJ Express does")),
        "choices");
  }

  private static Node flag(FormField<Boolean> field, String id, String help) {
    var box = new CheckBox(field.label());
    box.setId(id);
    box.setTooltip(new Tooltip(help));
    box.selectedProperty().bindBidirectional(field.value());
    return box;
  }

  private static <E extends Enum<E>> Node choice(
      ToggleGroup group, Property<E> chosen, E value, String text, String help) {
    var choice = new RadioButton(text);
    choice.setTooltip(new Tooltip(help));
    Widgets.choose(choice, group, value, chosen);
    return choice;
  }

  private Node environment() {
    var editor = new PairsEditor("variable", "As on this computer", form.environment.value());
    HBox title =
        Widgets.row(
            label(form.environment.label(), "strong"), Widgets.spacer(), editor.addButton());
    return styled(
        new VBox(title, editor.node(), Inputs.complaint(form.environment.error())),
        "form-section",
        "slim");
  }

  private static Node narrow(FormField<String> field, String id, String prompt) {
    return styled(field(field, input(field, id, prompt)), "narrow");
  }
}
