package muster.app.window.runs;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.app.window.drawing.WorkspaceView;
import muster.app.window.runs.history.HistoryView;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Drawing;
import org.kordamp.ikonli.feather.Feather;

/** The Runs workspace: the runs, the one shown, and its hosts. */
public final class RunsView implements WorkspaceView {
  private static final double MAIN_SHARE = 0.655;

  private final DrawingView drawing;
  private final RunTabs tabs;
  private final StackPane root;

  /** {@code launch} is offered while there is no run. */
  public RunsView(RunModels models, RunActions actions, Selection selection, Node launch) {
    RunsViewModel runs = models.runs;
    drawing =
        new DrawingView(
            "run-drawing",
            runs.shown().map(run -> run.backdrop().drawing()).orElse(Drawing.EMPTY),
            models.traffic.emphasis(),
            selection);
    tabs = new RunTabs(models);
    Node empty =
        Widgets.emptyState(
            Feather.ACTIVITY,
            "Nothing has run yet",
            "Launch a job, and its ranks, output and errors show here as they come.",
            launch);
    var run =
        new VBox(
            new VerdictView(runs, actions).node(), new RankGrid(runs).node(), growing(tabs.node()));
    var aside =
        styled(new VBox(header("Hosts"), HostsView.of(runs), growing(drawing.node())), "aside");
    var hasRun = runs.shown().map(_ -> true).orElse(false);
    run.visibleProperty().bind(hasRun);
    aside.visibleProperty().bind(hasRun);
    Node filled =
        Widgets.columns(
            new HistoryView(models.history, runs, actions).node(),
            styled(run, "run"),
            aside,
            MAIN_SHARE);
    var entries = models.history.entries();
    var room = models.history.room();
    var none =
        Bindings.createBooleanBinding(
            () -> entries.isEmpty() && room.getValue() != null, entries, room);
    root = new StackPane(shownWhen(filled, none.not()), shownWhen(empty, none));
    keepTime(runs);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public DrawingView drawing() {
    return drawing;
  }

  /** Puts the caret in the output's search field. */
  public void find() {
    tabs.find();
  }

  private static void keepTime(RunsViewModel runs) {
    var clock =
        new Timeline(new KeyFrame(Duration.seconds(0.5), _ -> runs.withShown(RunViewModel::tick)));
    clock.setCycleCount(Animation.INDEFINITE);
    runs.active()
        .subscribe(active -> {
          clock.stop();
          if (active) clock.play();
        });
  }
}
