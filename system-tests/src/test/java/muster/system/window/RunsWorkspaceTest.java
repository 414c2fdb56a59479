package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RunsWorkspaceTest extends WindowFixture {
  @Test
  void aWaitIsFollowedToItsSourceLineAndThenProvenADeadlock() throws Exception {
    useProgram(
        "Stuck",
        """
        int[] data = new int[256];
        if (rank == 0) MPI.COMM_WORLD.send(data, 256, MPI.INT, 1, 8);
        if (rank == 0) IO.readln("\\033[32mGo on?\\033[0m");
        MPI.COMM_WORLD.recv(data, 256, MPI.INT, 1 - rank, 7);
        """);
    fill("#ranks", "2");
    robot.clickOn("#launch");
    awaitText("#rank-tally", "1 computing\n1 waiting");
    awaitText("#output", "\nGo on?\n");

    robot.clickOn("#run-tab-where");
    awaitText("#whereabouts", "Stuck.java:10");
    assertThat(text("#whereabouts"))
        .contains("IO.readln", "from rank 0 with tag 7", "from rank 0 with tag 8");
    robot.clickOn("#run-tab-time");
    awaitText("#times-of-ranks", "in recv for rank 0");
    robot.clickOn("#run-tab-traffic");
    awaitText("#ways", "sm: 1");

    robot.clickOn("#run-tab-output").clickOn("#end-input");
    awaitEnd(1);
    assertThat(text("#verdict")).contains("with tag 7, but what rank 0 sent came with tag 8");
    assertThat(text("#advice")).contains("tag");
    awaitText("#errors", "Stuck.java:10");
  }

  @Test
  void aFoldedErrorOpensToItsValuesAndTheOutputIsSearched() throws Exception {
    useProgram(
        "Cells",
        """
        for (int i = 0; i < 500; i++) System.out.println("step " + i + " of rank " + rank);
        new IllegalStateException("no cell " + (4700 + rank)).printStackTrace();
        """);
    fill("#ranks", "2");
    robot.clickOn("#launch");
    awaitEnd(1);
    awaitText(".trouble-heading", "Ranks 0-1");

    robot.clickOn("#what-differs");
    awaitText("#differences", "4701");
    robot
        .clickOn("#fold-error")
        .push(KeyCode.CONTROL, KeyCode.F)
        .write("p 42 of rank 1")
        .push(KeyCode.ENTER);
    awaitText(".output-row:selected", "p 42 of rank 1");
    robot.clickOn("#copy-output");
    await().until(() -> "step 42 of rank 1\n".equals(clipboard()));

    robot.clickOn("#rerun");
    awaitEnd(2);
    robot.clickOn("#report");
    awaitText("#dialog", "Cells.java");
  }
}
