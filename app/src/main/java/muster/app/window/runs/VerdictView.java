package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Action;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The sentence on top of a run: what it is doing, or how it ended and what to try. */
final class VerdictView {
  private final RunsViewModel runs;
  private final HBox root;

  VerdictView(RunsViewModel runs, RunActions actions) {
    this.runs = runs;
    var tone = runs.ofShownState(RunState::tone, Tone.WAITING);
    Label icon = Widgets.rigid(label("", "verdict-icon"));
    icon.graphicProperty().bind(tone.map(Tone::icon));
    Node crash =
        new Action(
                "open-crash-log",
                "Crash Log",
                Feather.FILE_TEXT,
                () -> runs.tab().set(RunTab.CRASH))
            .button();
    HBox foot =
        Widgets.row(
            Widgets.elastic(label(runs.ofShown(run -> run.state().map(run::facts), ""), "muted")),
            shownWhen(crash, runs.ofShownState(now -> !now.crashFiles().isEmpty(), false)),
            actions.rerun().button(),
            actions.report().button());
    var lines =
        new VBox(
            line("verdict", RunState::verdict, "verdict-sentence"),
            line("advice", RunState::advice, "verdict-line"),
            line("aftermath", RunState::aftermath, "verdict-line", "muted"),
            styled(foot, "verdict-foot"));
    root = styled(new HBox(icon, Widgets.growing(lines)), "verdict");
    root.setMinHeight(HBox.USE_PREF_SIZE);
    tone.subscribe(now -> now.applyTo(root));
  }

  Node node() {
    return root;
  }

  /** The style sheet bounds its height, and the tooltip has all of it. */
  private Node line(String id, Function<RunState, String> part, String... styleClasses) {
    Label line = label(runs.ofShownState(part, ""), styleClasses);
    line.setId(id);
    line.setWrapText(true);
    var whole = new Tooltip();
    whole.setWrapText(true);
    whole.maxWidthProperty().bind(line.widthProperty());
    whole.textProperty().bind(line.textProperty());
    line.tooltipProperty().bind(line.textTruncatedProperty().map(cut -> cut ? whole : null));
    return shownWhen(line, line.textProperty().isNotEmpty());
  }
}
