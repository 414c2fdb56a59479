package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ThisComputerTest extends WindowFixture {
  @Test
  void theFirstClickOnLaunchRunsTheExample() {
    assertThat(text("#problems-summary")).contains("No problems");

    robot.clickOn("#launch");

    awaitEnd(1);
    assertThat(text(".verdict")).contains("exit status 0");
    assertThat(text("#rank-tally")).matches("\\d+ done\n");
    awaitText("#output", "Hello");
  }

  @Test
  void anErrorShowsAsItIsTypedAndStopsLaunch() {
    robot.clickOn("#page-network");
    fill("#transports", "tpc,self");
    awaitText("#problems-summary", "1 error");
    robot
        .clickOn("#page-program")
        .clickOn("#add-variable")
        .write("MESH")
        .push(KeyCode.TAB)
        .write("fine");
    robot.clickOn("#copy-mpirun");
    assertThat(clipboard()).contains("--mca btl tpc,self", "-x MESH=fine");

    robot.push(KeyCode.F5);

    awaitText("#dialog", "tpc");
    assertThat(onUiThread(() -> session.runs.runs())).isEmpty();
    robot.push(KeyCode.ESCAPE);
    assertThat(text("#dialog")).isEmpty();
  }

  @Test
  void rankZeroReadsATypedLineAndStopEndsTheJob() throws Exception {
    useProgram(
        "Echo",
        """
        if (rank == 0) System.out.println("heard " + IO.readln("Who is there?"));
        Thread.sleep(600_000);
        """);
    fill("#ranks", "2");
    robot.clickOn("#launch");
    awaitText("#rank-tally", "2 computing");

    awaitText("#output", "Who is there?");
    fill("#stdin", "a knock");
    robot.push(KeyCode.ENTER);
    awaitText("#output", "heard a knock");
    robot.clickOn("#stop");

    awaitEnd(1);
    assertThat(text("#rank-tally")).isEqualTo("2 stopped\n");
    lab.assertNothingLeft();
  }

  @Test
  void closingOnARunningJobAsksFirstAndThenStopsIt() {
    fill("#command", "sleep 600");
    robot.clickOn("#launch");
    awaitText("#rank-tally", "running");

    robot.push(KeyCode.CONTROL, KeyCode.Q);
    awaitText("#dialog", "still running");
    robot.clickOn("Stop and Close").clickOn("Don't Save");

    await().until(() -> !onUiThread(stage::isShowing));
    lab.assertNothingLeft();
  }
}
