package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class LooksTest extends WindowFixture {
  @Test
  void popupsPaintAllOfTheirWindows() {
    robot.clickOn("#job-chooser");
    assertThat(seeThroughPixels(".combo-box-popup")).isZero();
    robot.push(KeyCode.ESCAPE);

    robot.clickOn("_File");
    assertThat(seeThroughPixels(".context-menu")).isZero();
  }

  @Test
  void aProblemIsNoTallerThanItsText() {
    fill("#command", "");
    awaitText("#problems-summary", "1 error");

    robot.clickOn("#problems");

    awaitText("#findings", "no program");
    Node list = robot.lookup("#findings").query();
    Node row = robot.lookup("#findings .list-cell:filled").match(Node::isVisible).query();
    assertThat(heightOf(row)).isLessThan(heightOf(list));
  }

  @Test
  void aPathIsSpeltOutWhereThereIsRoom() {
    openSixHosts();
    robot.clickOn("#tab-job");
    fill(
        "#mpirun-line",
        "mpirun -H node1,node2 --mca btl self,tcp --mca btl_tcp_if_include bond0 a.jar");
    awaitText(".matrix", "tcp · bond0");

    var painted = robot.lookup(".matrix-cell .text").queryAllAs(Text.class);

    assertThat(onUiThread(() -> painted.stream().map(Text::getText).toList()))
        .contains("tcp · bond0");
  }

  @Test
  void aSettingThatFitsTakesOneLine() {
    fill("#command", "echo a line of several words");
    robot.clickOn("#launch");
    awaitEnd(1);

    robot.clickOn("Settings");

    awaitText("#settings", "several words");
    Node command = robot.lookup(".setting-value").lookup("echo a line of several words").query();
    Node ranks = robot.lookup(".setting-name").lookup("-np").query();
    assertThat(heightOf(command.getParent())).isEqualTo(heightOf(ranks.getParent()));
  }

  private double heightOf(Node node) {
    return onUiThread(() -> node.getLayoutBounds().getHeight());
  }

  private int seeThroughPixels(String query) {
    Node popup =
        await().until(() -> robot.lookup(query).tryQuery(), Optional::isPresent).orElseThrow();
    var parameters = new SnapshotParameters();
    parameters.setFill(Color.TRANSPARENT);
    Image image = onUiThread(() -> popup.snapshot(parameters, null));
    int count = 0;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (!image.getPixelReader().getColor(x, y).isOpaque()) count++;
      }
    }
    return count;
  }
}
