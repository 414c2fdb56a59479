package muster.app.window.runs.output;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.iconButton;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Widgets;
import muster.engine.run.Channel;
import muster.engine.run.OutputFilter;
import muster.engine.text.Words;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The output panel: its tools, its lines, and a line of input for rank 0. */
public final class OutputView {
  private final RunsViewModel runs;
  private final OutputViewModel output;
  private final OutputChoices choices;
  private final CustomTextField search = new CustomTextField();
  private final VBox root;

  public OutputView(RunsViewModel runs, OutputViewModel output) {
    this.runs = runs;
    this.output = output;
    choices = output.choices();
    var lines = new StackPane(new OutputLines(output).node(), silence());
    Label complaint = label(choices.complaint(), "field-error", "complaint");
    root =
        new VBox(
            tools(),
            shownWhen(complaint, complaint.textProperty().isNotEmpty()),
            growing(lines),
            input());
    styled(root, "output");
  }

  public Node node() {
    return root;
  }

  public void focusSearch() {
    Widgets.focus(search);
    search.selectAll();
  }

  private Node silence() {
    var filtered = choices.filter().map(filter -> !filter.equals(OutputFilter.ALL));
    var over = runs.ofShownState(RunState::isOver, false);
    Label words = label("", "muted");
    words
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    filtered.getValue()
                        ? "No line passes the filter."
                        : over.getValue() ? "Nothing was printed." : "No output yet.",
                filtered,
                over));
    Button all = styled(new Button("Show all"), Styles.FLAT, "link");
    all.setOnAction(_ -> choices.showAll());
    HBox box = styled(Widgets.row(words, shownWhen(all, filtered)), "silence");
    box.visibleProperty().bind(output.page().map(page -> page.total() == 0 && page.complete()));
    return box;
  }

  private Node tools() {
    var bar =
        new HBox(
            growing(searchField()),
            iconButton(
                Feather.CHEVRON_UP,
                "find-previous",
                "Previous match (Shift+Enter)",
                () -> output.find(false)),
            iconButton(
                Feather.CHEVRON_DOWN, "find-next", "Next match (Enter)", () -> output.find(true)),
            toggle(
                Feather.FILTER,
                "only-matches",
                "Show only the lines that match",
                choices.onlyMatches()),
            whoseField(),
            streams(),
            toggle(Feather.CLOCK, "times", "Show each line's time and host", output.timed()),
            toggle(Feather.CHEVRONS_DOWN, "follow", "Follow the newest line", output.following()),
            Widgets.copyButtonFor("copy-output", "Copy the selected lines, or all", output::copy),
            iconButton(Feather.DOWNLOAD, "save-output", "Save these lines in full…", output::save));
    return styled(bar, "tool-strip");
  }

  private Node searchField() {
    search.setLeft(new FontIcon(Feather.SEARCH));
    search.setPromptText("Find");
    search.textProperty().bindBidirectional(choices.sought());
    search.setOnKeyPressed(event -> {
      if (event.getCode() == KeyCode.ENTER) output.find(!event.isShiftDown());
      if (event.getCode() == KeyCode.ESCAPE) search.clear();
    });
    return named(search, "find-output", "Find in the output");
  }

  private Node whoseField() {
    var field = named(new CustomTextField(), "rank-filter", "Ranks or hosts to show");
    field.setPromptText("Ranks or hosts");
    field.setTooltip(new Tooltip("As in 0-3,7 or node[1-2]"));
    field.textProperty().bindBidirectional(runs.whose());
    Button clear = iconButton(Feather.X, "all-ranks", "Show all ranks", runs::clearPick);
    field.rightProperty().bind(runs.whose().isEmpty().map(empty -> empty ? null : clear));
    choices
        .complaint()
        .subscribe(why -> field.pseudoClassStateChanged(Styles.STATE_DANGER, !why.isEmpty()));
    return field;
  }

  private Node streams() {
    MenuButton menu = named(new MenuButton(), "streams", "Streams to show");
    menu.textProperty().bind(choices.streams().map(OutputView::nameOf));
    var group = new ToggleGroup();
    for (Set<Channel> streams :
        List.of(Set.<Channel>of(), Set.of(Channel.STDOUT), Set.of(Channel.STDERR))) {
      var item = new RadioMenuItem(nameOf(streams));
      Widgets.choose(item, group, streams, choices.streams());
      menu.getItems().add(item);
    }
    return rigid(menu);
  }

  private static String nameOf(Set<Channel> streams) {
    return streams.isEmpty() ? "Both streams" : Words.of(streams.iterator().next());
  }

  private static Node toggle(Ikon icon, String id, String name, BooleanProperty on) {
    ToggleButton button = named(new ToggleButton(null, new FontIcon(icon)), id, name);
    button.setTooltip(new Tooltip(name));
    button.selectedProperty().bindBidirectional(on);
    return styled(button, Styles.BUTTON_ICON, Styles.FLAT, "tool");
  }

  private Node input() {
    TextField line = named(styled(new TextField(), "code"), "stdin", "Standard input of rank 0");
    line.setPromptText("Type a line for rank 0 and press Enter");
    line.setOnAction(_ -> {
      runs.withShown(run -> run.send(line.getText()));
      line.clear();
    });
    Button end = rigid(styled(new Button("End Input"), Styles.FLAT));
    end.setId("end-input");
    end.setTooltip(new Tooltip("Close rank 0's standard input, as Ctrl-D does in a terminal"));
    end.setOnAction(_ -> runs.withShown(RunViewModel::endInput));
    Node row =
        styled(Widgets.row(new FontIcon(Feather.CHEVRON_RIGHT), growing(line), end), "input-row");
    return shownWhen(row, runs.ofShown(RunViewModel::takesInput, false));
  }
}
