package muster.app.window.job;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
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
  /** The pages of the form. */
  private enum Page {
    PROGRAM,
    NETWORK,
    PARAMETERS
  }

  private final JobsViewModel jobs;
  private final JobActions actions;
  private final DrawingView drawing;
  private final Node root;

  public JobView(JobsViewModel jobs, Builder builder, JobActions actions, Selection selection) {
    this.jobs = jobs;
    this.actions = actions;
    var preview = new PreviewView(builder.preview, builder.probe, selection);
    drawing = preview.drawing();
    root = Widgets.columns(sidebar(), editor(builder), preview.node(), 0.53);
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

  private Node editor(Builder builder) {
    VBox pages =
        Pages.of(
            new SimpleObjectProperty<>(Page.PROGRAM),
            page ->
                switch (page) {
                  case PROGRAM -> Widgets.scrolling(new JobFormView(builder.form).node());
                  case NETWORK ->
                      Widgets.scrolling(new NetworkView(builder.form, builder.network).node());
                  case PARAMETERS -> new ParametersView(builder.parameters).node();
                },
            actions.rename().iconButton(),
            actions.duplicate().iconButton(),
            actions.delete().iconButton());
    var filled = new VBox(growing(pages), new LineView(builder.line, builder.form.target).node());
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
}
