package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.app.window.drawing.WorkspaceView;
import muster.app.window.ui.Widgets;
import muster.engine.job.Job;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Job workspace: the jobs, the form, and what the job will use. */
public final class JobView implements WorkspaceView {
  private static final double MAX_LINE_HEIGHT = 110;

  private final JobsViewModel jobs;
  private final JobActions actions;
  private final DrawingView drawing;
  private final Node root;

  public JobView(JobsViewModel jobs, JobForm form, JobActions actions, Selection selection) {
    this.jobs = jobs;
    this.actions = actions;
    drawing = new DrawingView("job-drawing", jobs.drawing(), jobs.emphasis(), selection);
    root = Widgets.columns(sidebar(), editor(form), preview(), 0.5);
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
    ListView<Job> list = named(new ListView<>(), "jobs", "Jobs");
    Widgets.showItems(
        list,
        (cell, job) ->
            Widgets.showTwoLines(
                cell, new FontIcon(Feather.BOX), job.name(), JobsViewModel.summary(job)));
    JobChoice.bind(jobs, list.getItems(), list.getSelectionModel(), job -> job);
    list.setContextMenu(
        new ContextMenu(
            actions.duplicate().contextItem(),
            actions.rename().contextItem(),
            actions.delete().contextItem()));
    return styled(new VBox(header("Jobs", actions.add().iconButton()), growing(list)), "sidebar");
  }

  private Node editor(JobForm form) {
    var title =
        header(
            jobs.state().map(state -> state.job()).map(Job::name).orElse(""),
            actions.rename().iconButton(),
            actions.duplicate().iconButton(),
            actions.delete().iconButton());
    var filled = new VBox(title, growing(Widgets.scrolling(new JobFormView(form).node())));
    Node empty =
        Widgets.emptyState(
            Feather.BOX,
            "This project has no job",
            "A job says which program to run, on how many ranks and over which network.",
            styled(actions.add().button(), Styles.ACCENT));
    return styled(
        new StackPane(
            shownWhen(filled, jobs.hasNoJob().map(none -> !none)),
            shownWhen(empty, jobs.hasNoJob())),
        "job-editor");
  }

  private Node preview() {
    Label placement = label(jobs.placement(), "muted");
    placement.setId("placement");
    Label line = Widgets.wrapping(label(jobs.mpirunLine(), "code", "mpirun-line"));
    line.setId("mpirun-line");
    line.setMinHeight(Label.USE_COMPUTED_SIZE);
    line.setMaxHeight(MAX_LINE_HEIGHT);
    var copy = Widgets.copyButton("copy-mpirun", "Copy the mpirun line", line::getText);
    var command = styled(new VBox(header("mpirun line", copy), line), "command-panel");
    command.setMinHeight(VBox.USE_PREF_SIZE);
    return styled(
        new VBox(
            header("Preview", placement),
            growing(drawing.node()),
            shownWhen(command, line.textProperty().isNotEmpty())),
        "aside");
  }
}
