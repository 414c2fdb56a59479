package muster.app.window.frame;

import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import muster.app.window.cluster.ClusterView;
import muster.app.window.cluster.Exports;
import muster.app.window.dialog.DialogLayer;
import muster.app.window.dialog.DialogPrompter;
import muster.app.window.discover.DiscoverView;
import muster.app.window.drawing.WorkspaceView;
import muster.app.window.job.JobView;
import muster.app.window.probe.Probes;
import muster.app.window.problems.ProblemsBar;
import muster.app.window.runs.Launches;
import muster.app.window.runs.Notifications;
import muster.app.window.runs.RunsView;
import muster.app.window.template.AddHostsView;
import muster.app.window.ui.FxTasks;
import muster.app.window.ui.MenuGroups;
import muster.app.window.ui.Widgets;
import muster.engine.Installation;
import muster.engine.launch.Launcher;
import muster.engine.probe.Prober;

/** The window: menus and top bar, one workspace at a time, and the Problems bar. */
public final class Frame {
  private static final double WIDTH = 1360;
  private static final double HEIGHT = 820;
  private static final double MIN_WIDTH = 1040;
  private static final double MIN_HEIGHT = 600;

  private final Stage stage;
  private final DialogLayer dialogs = new DialogLayer();
  private final Session session;
  private final FrameActions actions;
  private final Map<Workspace, WorkspaceView> views = new EnumMap<>(Workspace.class);

  /** Fills the stage, which the caller shows. */
  public Frame(Stage stage, Installation installation) {
    this.stage = stage;
    var tasks = new FxTasks();
    var prompter = new DialogPrompter(dialogs, tasks);
    Launches launches =
        (plan, stdin, listener) ->
            new Launcher(installation, prompter).launch(plan, stdin, listener);
    Probes probes =
        (drawn, job, folder, measure, progress) ->
            new Prober(installation, prompter).probe(drawn, job, folder, measure, progress);
    session = new Session(installation, launches, probes, dialogs, tasks);
    session
        .menus
        .in(MenuGroups.Place.FILE)
        .add(
            new Exports(session.cluster, dialogs, tasks)
                .actions(() -> view(session.workspace.get()).drawing().palette()));
    actions = FrameActions.of(session, dialogs, this::close);

    var notifications =
        new Notifications(
            session.runs,
            session.workspace.isEqualTo(Workspace.RUNS),
            () -> session.workspace.set(Workspace.RUNS),
            tasks);
    var screen = Screen.getPrimary().getVisualBounds();
    var scene =
        new Scene(
            new StackPane(content(), notifications.node(), dialogs.node()),
            Math.min(WIDTH, screen.getWidth()),
            Math.min(HEIGHT, screen.getHeight()));
    session.theme.subscribe(theme -> theme.applyTo(scene));
    Platform.getPreferences()
        .colorSchemeProperty()
        .addListener((_, _, _) -> session.theme.get().applyTo(scene));
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::undoFromFields);
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::findInOutput);
    presentForms();
    stage.setScene(scene);
    stage.setOnHidden(_ -> session.files.close());
    stage.setMinWidth(Math.min(MIN_WIDTH, screen.getWidth()));
    stage.setMinHeight(Math.min(MIN_HEIGHT, screen.getHeight()));
    stage.titleProperty().bind(session.files.title().map(title -> title + " — Muster"));
    var icon = Objects.requireNonNull(Frame.class.getResource("/muster/app/window/icon.png"));
    stage.getIcons().add(new Image(icon.toExternalForm()));
    stage.setOnCloseRequest(event -> {
      event.consume();
      close();
    });
  }

  public Session session() {
    return session;
  }

  public DialogLayer dialogs() {
    return dialogs;
  }

  private void close() {
    if (dialogs.isAsking()) return;
    session.template.cancel();
    session.discovery.cancel();
    // A field enters its text when it loses the focus.
    stage.getScene().getRoot().requestFocus();
    session.close(stage::close);
  }

  private void presentForms() {
    session
        .template
        .form()
        .addListener((_, _, form) ->
            dialogs.present(
                form == null ? null : new AddHostsView(session.template, form).panel()));
    session
        .discovery
        .step()
        .addListener((_, _, step) ->
            dialogs.present(step == null ? null : new DiscoverView(session.discovery).panel(step)));
  }

  /** A text field would swallow these keys even with no typing of its own to take back. */
  private void undoFromFields(KeyEvent key) {
    if (key.getCode() != KeyCode.Z || !key.isShortcutDown() || dialogs.showing().get()) return;
    Node focused = stage.getScene().getFocusOwner();
    Node input = focused instanceof ComboBox<?> box && box.isEditable() ? box.getEditor() : focused;
    if (!(input instanceof TextInputControl field)) return;
    if (key.isShiftDown() ? field.isRedoable() : field.isUndoable()) return;
    key.consume();
    if (key.isShiftDown()) {
      session.project.redo();
    } else {
      session.project.undo();
    }
  }

  /** Elsewhere the same keys search the drawing. */
  private void findInOutput(KeyEvent key) {
    if (key.getCode() != KeyCode.F || !key.isShortcutDown() || key.isShiftDown()) return;
    if (!dialogs.showing().get() && view(session.workspace.get()) instanceof RunsView runs) {
      key.consume();
      runs.find();
    }
  }

  private Node content() {
    var menus = Menus.bar(session, actions, () -> view(session.workspace.get()).drawing());
    var frame = styled(new BorderPane(), "frame");
    frame.setTop(new VBox(menus, new TopBar(session, actions).node()));
    frame.setBottom(new ProblemsBar(session.problems).node());
    var body = new StackPane();
    body.setMinSize(0, 0);
    session.workspace.subscribe(workspace -> body.getChildren().setAll(view(workspace).node()));
    frame.setCenter(body);
    frame.disableProperty().bind(dialogs.showing());
    return frame;
  }

  /** Each is built when it is first shown, which brings the first frame sooner. */
  private WorkspaceView view(Workspace workspace) {
    return views.computeIfAbsent(
        workspace,
        _ ->
            switch (workspace) {
              case CLUSTER -> new ClusterView(session.cluster, session.addHosts, waysToBegin());
              case JOB ->
                  new JobView(session.jobs, session.builder, actions.jobs(), session.selection);
              case RUNS ->
                  new RunsView(
                      session.runModels, session.runActions, session.selection, firstLaunch());
            });
  }

  private Node waysToBegin() {
    return Widgets.row(
        styled(session.addHosts.button(), Styles.ACCENT),
        session.discover.button(),
        session.importFiles.button());
  }

  private Node firstLaunch() {
    return Widgets.named(
        styled(actions.launch().button(), Styles.ACCENT), "first-launch", "Launch");
  }
}
