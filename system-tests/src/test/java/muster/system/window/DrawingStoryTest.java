package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import muster.app.window.drawing.DrawingView;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Networks;
import muster.engine.cluster.Rate;
import muster.engine.layout.Point;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import org.junit.jupiter.api.Test;

/** A new user draws a cluster with the mouse and the keyboard alone. */
class DrawingStoryTest extends WindowFixture {
  private int actions;

  @Test
  void anEmptyWindowBecomesAHeadAndFiveNodesThatAreSavedAndReopened() {
    Path file = openEmptyProject();

    act(() -> robot.clickOn("#palette-add-hosts"));
    act(() -> robot.write("head,node[1-5]", 0));
    enter("#hosts-ethernet-ports", "2");
    enter("#hosts-card", "QLE7340");
    act(() -> robot.clickOn("#hosts-dialog-confirm"));
    awaitText("#hosts", "node5");
    act(() -> robot.clickOn(place(Subject.host("head"))));
    enter("#adapter-0-card", "ConnectX-2");
    act(() -> robot.push(KeyCode.ENTER));
    act(() -> robot.push(KeyCode.CONTROL, KeyCode.S));

    Cluster drawn = cluster();
    await().untilAsserted(() -> assertThat(ProjectFile.read(file).cluster()).isEqualTo(drawn));
    assertThat(actions).isEqualTo(12);
    assertThat(drawn.hosts())
        .extracting(host -> host.adapters().getFirst().driver())
        .containsExactly("mlx4", "qib", "qib", "qib", "qib", "qib");
    assertThat(drawn.hosts())
        .allSatisfy(
            host -> assertThat(host.findInterface("bond0").orElseThrow().members()).hasSize(2));
    assertThat(drawn.switches().getLast().rate()).isEqualTo(Rate.of("QDR"));
    assertThat(Networks.of(drawn).all())
        .extracting(net -> net.kind() + " " + net.subnets() + " " + net.cables().size())
        .containsExactly("ETHERNET [192.168.1.0/24] 12", "INFINIBAND [10.1.0.0/24] 6");
    robot.push(KeyCode.CONTROL, KeyCode.N);
    awaitText(".empty-state", "No hosts are drawn");
    robot.interact(() -> session.files.open(file));
    awaitText("#hosts", "node5");
    assertThat(cluster()).isEqualTo(drawn);
  }

  @Test
  void thingsAreDraggedOnCabledRefusedCopiedAndUndone() {
    openEmptyProject();
    Point2D middle = robot.point("#cluster-drawing").query();

    drag(robot.point("#add-host").query(), middle);
    drag(robot.point("#add-ethernet-switch").query(), middle.add(0, -150));
    drag(robot.point("#add-bonded-pair").query(), place(Subject.host("node1")));
    drag(robot.point("#add-infiniband-card").query(), place(Subject.host("node1")));
    drag(place(Subject.port(End.parse("node1/mlx5_0:1"))), place(Subject.networkSwitch("lan")));
    awaitText("#notice", "is InfiniBand, but lan is Ethernet");
    drag(place(Subject.port(End.parse("node1/eth0"))), place(Subject.networkSwitch("lan")));
    robot.push(KeyCode.CONTROL, KeyCode.D).push(KeyCode.F2).write("gpu", 0).push(KeyCode.ENTER);

    assertThat(cluster().cables())
        .extracting(cable -> cable.from().toString())
        .containsExactly("node1/eth0", "node1/eth1", "gpu/eth0", "gpu/eth1");
    for (int step = 0; step < 7; step++) robot.push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(cluster()).isEqualTo(Cluster.EMPTY);
  }

  /** From a file, so that saving needs no chooser, which is the desktop's and not the window's. */
  private Path openEmptyProject() {
    Path file = folder.resolve("drawn.muster.json");
    ProjectFile.write(new Project(Cluster.EMPTY, List.of(), folder), file);
    robot.interact(() -> session.files.open(file));
    awaitText(".empty-state", "No hosts are drawn");
    return file;
  }

  private void act(Runnable action) {
    action.run();
    actions++;
  }

  /** A click in the field, and typing over what it holds. */
  private void enter(String field, String text) {
    act(() -> robot.clickOn(field));
    act(() -> robot.push(KeyCode.CONTROL, KeyCode.A).write(text, 0));
  }

  private void drag(Point2D from, Point2D to) {
    robot.drag(from).moveTo(from.midpoint(to)).dropTo(to);
  }

  private Point2D place(Subject subject) {
    Node node = robot.lookup("#cluster-drawing").query();
    return onUiThread(() -> {
      Point at = ((DrawingView) node.getUserData()).locate(subject);
      return node.localToScreen(at.x(), at.y());
    });
  }

  private Cluster cluster() {
    return onUiThread(() -> session.project.project().cluster());
  }
}
