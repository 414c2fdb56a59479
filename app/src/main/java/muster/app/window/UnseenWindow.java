package muster.app.window;

import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import muster.app.window.frame.Frame;
import muster.app.window.frame.Session;
import muster.app.window.frame.Workspace;
import muster.engine.Installation;
import muster.engine.project.Examples;

/** Builds and paints each workspace off the screen, to load what a real start needs. */
public final class UnseenWindow extends Application {
  public static void rehearse() {
    launch(UnseenWindow.class);
  }

  @Override
  public void start(Stage stage) {
    Installation installation = Installation.current();
    Session session = new Frame(stage, installation).session();
    stage.getScene().snapshot(null);
    session.start(Examples.all(installation).getLast().file());
    session.files.opening().addListener((_, _, _) -> Platform.runLater(() -> tour(stage, session)));
  }

  private static void tour(Stage stage, Session session) {
    session.selection.selectHosts(
        List.of(session.project.project().cluster().hosts().getFirst().name()));
    for (Workspace workspace : Workspace.values()) {
      session.workspace.set(workspace);
      stage.getScene().snapshot(null);
    }
    Platform.exit();
  }
}
