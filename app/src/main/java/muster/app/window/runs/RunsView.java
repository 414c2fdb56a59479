package muster.app.window.runs;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.app.window.drawing.WorkspaceView;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import org.kordamp.ikonli.feather.Feather;

/** The Runs workspace: the runs, the one shown, and its hosts. */
public final class RunsView implements WorkspaceView {
  private static final double HOST_ROW_HEIGHT = 28;
  private static final int HOST_ROWS = 5;
  private static final double MAX_ERROR_SHARE = 0.65;

  private final RunsViewModel runs;
  private final DrawingView drawing;
  private final Node root;

  /** {@code launch} is offered while there is no run. */
  public RunsView(RunsViewModel runs, OutputViewModel output, Selection selection, Node launch) {
    this.runs = runs;
    drawing =
        new DrawingView(
            "run-drawing",
            runs.shown().map(RunViewModel::drawing).orElse(Drawing.EMPTY),
            runs.ofShown(RunViewModel::emphasis, Emphasis.NONE),
            selection);
    Node empty =
        Widgets.emptyState(
            Feather.ACTIVITY,
            "Nothing has run yet",
            "Launch a job, and its ranks, output and errors show here as they come.",
            launch);
    var aside = styled(new VBox(header("Hosts"), hosts(), growing(drawing.node())), "aside");
    Node filled = Widgets.columns(sidebar(), run(output), aside, 0.655);
    var hasRun = runs.shown().map(Objects::nonNull).orElse(false);
    root = new StackPane(shownWhen(filled, hasRun), shownWhen(empty, hasRun.map(has -> !has)));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public DrawingView drawing() {
    return drawing;
  }

  private Node sidebar() {
    ListView<RunViewModel> list = named(new ListView<>(runs.runs()), "runs", "Runs");
    Widgets.showItems(
        list,
        (cell, run) -> {
          RunState state = run.state().getValue();
          Widgets.showTwoLines(
              cell, state.tone().icon(), run.title(), state.word() + " · " + run.startTime());
        });
    Widgets.onPick(list, runs::show);
    runs.shown().subscribe(run -> list.getSelectionModel().select(run));
    return styled(new VBox(header("Runs"), growing(list)), "sidebar");
  }

  private Node run(OutputViewModel output) {
    var troubles = new TroublesView(runs);
    var split = new SplitPane(new OutputView(runs, output).node());
    split.setOrientation(Orientation.VERTICAL);
    var wished = troubles.wishedHeight();
    Runnable share =
        () -> {
          boolean any = wished.getValue() > 0;
          if (!any) split.getItems().remove(troubles.node());
          if (any && split.getItems().size() == 1) split.getItems().addFirst(troubles.node());
          split.setDividerPositions(
              Math.min(wished.getValue() / Math.max(split.getHeight(), 1), MAX_ERROR_SHARE));
        };
    wished.addListener((_, _, _) -> share.run());
    split.heightProperty().addListener((_, _, _) -> share.run());
    var view = new VBox(new VerdictView(runs).node(), new RankGrid(runs).node(), growing(split));
    return styled(view, "run");
  }

  private Node hosts() {
    ListView<HostStatus> list = named(new ListView<>(), "run-hosts", "Progress of each host");
    list.setFixedCellSize(HOST_ROW_HEIGHT);
    Widgets.showItems(list, RunsView::showHost);
    Widgets.onPick(list, host -> runs.pickHost(host.name()));
    runs.ofShownState(RunState::hosts, List.<HostStatus>of())
        .subscribe(
            hosts -> {
              Widgets.update(list.getItems(), hosts);
              list.setMinHeight(Math.clamp(hosts.size(), 1, HOST_ROWS) * HOST_ROW_HEIGHT + 10);
              list.setMaxHeight(list.getMinHeight());
            });
    return styled(list, "compact", "run-hosts");
  }

  private static void showHost(ListCell<HostStatus> cell, HostStatus host) {
    String progress = Looks.progress(host);
    HBox row =
        Widgets.row(
            Looks.tone(host.state()).icon(),
            Widgets.rigid(label(host.name())),
            Widgets.spacer(),
            label(progress, "muted"));
    if (host.state() == HostState.STAGING) {
      double done =
          host.totalBytes() == 0
              ? ProgressBar.INDETERMINATE_PROGRESS
              : (double) host.sentBytes() / (double) host.totalBytes();
      row.getChildren().add(new ProgressBar(done));
    }
    Widgets.fill(cell, row, host.name() + ", " + progress);
  }
}
