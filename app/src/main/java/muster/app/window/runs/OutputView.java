package muster.app.window.runs;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The output panel: its tools, its lines, and a line of input for rank 0. */
final class OutputView {
  private final RunsViewModel runs;
  private final OutputViewModel output;
  private final VBox root;

  OutputView(RunsViewModel runs, OutputViewModel output) {
    this.runs = runs;
    this.output = output;
    Label silence =
        label(
            runs.ofShownState(now -> now.isOver() ? "Nothing was printed." : "No output yet.", ""),
            "muted");
    silence.visibleProperty().bind(output.page().map(page -> page.total() == 0));
    var lines = new StackPane(new OutputLines(output).node(), silence);
    root = styled(new VBox(header(), growing(lines), input()), "output");
  }

  Node node() {
    return root;
  }

  private Node header() {
    Button filter = styled(new Button("", new FontIcon(Feather.X)), "chip");
    filter.setId("rank-filter");
    filter.textProperty().bind(runs.pickedRank().map(rank -> "Only rank " + rank));
    filter.setContentDisplay(ContentDisplay.RIGHT);
    filter.setTooltip(new Tooltip("Show all ranks"));
    filter.setOnAction(_ -> runs.clearPick());
    var follow = named(new CheckBox("Follow"), "follow", "Follow the newest line");
    follow.selectedProperty().bindBidirectional(output.following());
    return styled(
        Widgets.header(
            "Output",
            shownWhen(filter, runs.pickedRank().map(rank -> rank != RunsViewModel.NO_RANK)),
            label(output.size(), "muted"),
            follow,
            Widgets.copyButtonFor("copy-output", "Copy the selected lines, or all", output::copy)),
        "airy");
  }

  private Node input() {
    TextField line = named(styled(new TextField(), "code"), "stdin", "Standard input of rank 0");
    line.setPromptText("Type a line for rank 0 and press Enter");
    line.setOnAction(
        _ -> {
          withShown(run -> run.send(line.getText()));
          line.clear();
        });
    Button end = rigid(styled(new Button("End Input"), Styles.FLAT));
    end.setId("end-input");
    end.setTooltip(new Tooltip("Close rank 0's standard input, as Ctrl-D does in a terminal"));
    end.setOnAction(_ -> withShown(RunViewModel::endInput));
    Label prompt = label(runs.ofShown(RunViewModel::prompt, ""), "code", "prompt");
    prompt.setGraphic(new FontIcon(Feather.CHEVRON_RIGHT));
    Node row = styled(Widgets.row(prompt, growing(line), end), "input-row");
    return shownWhen(row, runs.ofShown(RunViewModel::takesInput, false));
  }

  private void withShown(Consumer<RunViewModel> action) {
    RunViewModel run = runs.shown().getValue();
    if (run != null) action.accept(run);
  }
}
