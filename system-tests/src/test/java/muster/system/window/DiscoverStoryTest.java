package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import muster.engine.cluster.Host;
import org.junit.jupiter.api.Test;

class DiscoverStoryTest extends WindowFixture {
  @Test
  void theLabIsDrawnAndAnEditThatDiffersFromItIsPutRightInOneStep() {
    robot.push(KeyCode.CONTROL, KeyCode.N);
    discover("node[1-2], nowhere[1-2]");
    awaitText("#discover-findings", "nowhere[1-2]");
    assertThat(text("#differences")).contains("node[1-2]");
    robot.clickOn("#discover-dialog-confirm");
    awaitText("#project-title", "edited");
    Host real = node1();
    assertThat(real.findInterface("ib0").orElseThrow().addresses()).contains("10.1.0.1/24");

    robot.interact(() -> session.selection.selectHosts(List.of("node1")));
    awaitText("#inspector", "ib0");
    fill("#interface-0-address", "10.77.0.1");
    robot.push(KeyCode.ENTER);
    Host edited = node1();
    assertThat(edited.interfaces().getFirst().addresses()).containsExactly("10.77.0.1/24");

    discover("node1");
    awaitText("#differences", "node1");
    robot.clickOn("All").clickOn("#discover-dialog-confirm");
    assertThat(node1()).isEqualTo(real);
    robot.push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(node1()).isEqualTo(edited);
  }

  private void discover(String hosts) {
    robot.interact(session.discover::run);
    awaitText("#discover-dialog", "Discover hosts");
    fill("#discover-hosts", hosts);
    robot.clickOn("#discover-dialog-confirm");
  }

  private Host node1() {
    return onUiThread(() -> session.project.project().cluster().host("node1").orElseThrow());
  }
}
