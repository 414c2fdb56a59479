package muster.app.window.frame;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import muster.app.window.job.JobChoice;
import muster.app.window.ui.Widgets;
import muster.engine.job.Job;
import muster.engine.text.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip under the menus: the workspaces, the project, and the job with Launch and Stop. */
final class TopBar {
  private final Session session;
  private final HBox root;

  TopBar(Session session, FrameActions actions) {
    this.session = session;
    Label title = label(session.files.title(), "muted");
    title.setGraphic(new FontIcon(Feather.FILE_TEXT));
    title.setId("project-title");
    root =
        Widgets.row(
            tabs(),
            Widgets.spacer(),
            title,
            opening(),
            Widgets.spacer(),
            jobChooser(),
            actions.probe().button(),
            styled(actions.launch().button(), Styles.ACCENT),
            actions.stop().button());
    styled(root, "top-bar");
  }

  Node node() {
    return root;
  }

  private Node tabs() {
    HBox tabs = rigid(styled(new HBox(), "workspace-tabs"));
    var group = new ToggleGroup();
    for (Workspace workspace : Workspace.values()) {
      // A radio button, since one is always chosen; it is only styled as a tab.
      var tab = new RadioButton(workspace.title());
      tab.getStyleClass().setAll("workspace-tab");
      tab.setGraphic(new FontIcon(workspace.icon()));
      tab.setId("tab-" + Words.of(workspace));
      Widgets.choose(tab, group, workspace, session.workspace);
      tabs.getChildren().add(tab);
    }
    return tabs;
  }

  private Node opening() {
    Button cancel = styled(new Button("Cancel"), Styles.FLAT);
    cancel.setOnAction(_ -> session.files.cancelOpening());
    var name = session.files.opening();
    HBox box =
        Widgets.row(
            new ProgressIndicator(), label(name.map(file -> "Opening " + file + "…")), cancel);
    return shownWhen(box, name.map(file -> !file.isEmpty()));
  }

  private Node jobChooser() {
    ComboBox<String> chooser = named(new ComboBox<>(), "job-chooser", "Job to launch");
    chooser.setPromptText("No job");
    chooser.disableProperty().bind(session.jobs.hasNoJob());
    JobChoice.bind(session.jobs, chooser.getItems(), chooser.getSelectionModel(), Job::name);
    return chooser;
  }
}
