package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import muster.app.window.drawing.DrawingView;
import muster.app.window.frame.Frame;
import muster.app.window.frame.Session;
import muster.app.window.ui.Widgets;
import muster.engine.Installation;
import muster.engine.layout.Point;
import muster.engine.layout.Subject;
import muster.system.lab.Lab;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real window at 1280x720, as it starts with no file, and a robot at its mouse and keys. */
abstract class WindowFixture {
  private static final Duration DEADLINE = Duration.ofSeconds(100);

  @RegisterExtension final Lab lab = new Lab();
  @TempDir Path folder;
  final FxRobot robot = new FxRobot();
  Stage stage;
  Session session;

  @BeforeEach
  void openTheWindow() throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    stage = FxToolkit.registerStage(Stage::new);
    robot.interact(() -> {
      session = new Frame(stage, Installation.current()).session();
      session.start(null);
      stage.setWidth(1280);
      stage.setHeight(720);
      stage.show();
      stage.requestFocus();
    });
    awaitText("#project-title", "this-computer");
  }

  @AfterEach
  void closeTheWindow() throws Throwable {
    if (session == null) return;
    var stopped = new CompletableFuture<Boolean>();
    robot.interact(() -> session.runs.stopThen(() -> stopped.complete(true)));
    stopped.get();
    FxToolkit.cleanupStages();
    WaitForAsyncUtils.checkException();
  }

  /** All the text that shows in a part of the window, a line for each label. */
  String text(String query) {
    return onUiThread(() -> {
      var all = new StringBuilder();
      stage.getScene().getRoot().lookupAll(query).forEach(node -> collect(node, all));
      return all.toString();
    });
  }

  void awaitText(String query, String wanted) {
    await()
        .atMost(DEADLINE)
        .untilAsserted(() ->
            assertThat(text(query)).as("%s, in:%n%s", query, text(".frame")).contains(wanted));
  }

  /** Waits for the shown run to end, however it does. */
  void awaitEnd(int run) {
    await().atMost(DEADLINE).until(() -> onUiThread(() -> session.runs.runs().size() == run));
    awaitText(".verdict", "exit status");
  }

  void openSixHosts() {
    robot.clickOn("_File").clickOn("Open Example").moveTo("This computer").clickOn("Six hosts");
    awaitText("#hosts", "node5");
  }

  /** Pastes, since the robot types slowly. */
  void fill(String query, String text) {
    robot.interact(() -> Widgets.copy(text));
    robot.clickOn(query).push(KeyCode.CONTROL, KeyCode.A).push(KeyCode.CONTROL, KeyCode.V);
  }

  /** Makes the current job run a program whose main method has this body. */
  void useProgram(String name, String body) throws Exception {
    String source =
        """
        import mpi.*;

        public class %s {
          public static void main(String[] args) throws Exception {
            MPI.Init(args);
            int rank = MPI.COMM_WORLD.getRank();
            %s
            MPI.Finalize();
          }
        }
        """
            .formatted(name, body);
    robot.clickOn("#tab-job");
    fill("#command", Files.writeString(folder.resolve(name + ".java"), source).toString());
  }

  void clickInDrawing(String query, Subject subject) {
    Node node = robot.lookup(query).query();
    Point2D onScreen =
        onUiThread(() -> {
          Point at = ((DrawingView) node.getUserData()).locate(subject);
          return node.localToScreen(at.x(), at.y());
        });
    robot.clickOn(onScreen);
  }

  void clickFirstRank() {
    Node grid = robot.lookup("#rank-grid").query();
    robot.clickOn(onUiThread(() -> grid.localToScreen(6, 6)));
  }

  List<String> selectedHosts() {
    return onUiThread(session.selection::hosts);
  }

  String clipboard() {
    return onUiThread(() -> Clipboard.getSystemClipboard().getString());
  }

  <T> T onUiThread(Callable<T> read) {
    return WaitForAsyncUtils.waitForAsyncFx(DEADLINE.toMillis(), read);
  }

  private static void collect(Node node, StringBuilder into) {
    if (!node.isVisible()) return;
    if (node instanceof Labeled label && label.getText() != null && !label.getText().isEmpty()) {
      into.append(label.getText()).append('\n');
    }
    if (node instanceof TextArea area) into.append(area.getText()).append('\n');
    if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> collect(child, into));
    }
  }
}
