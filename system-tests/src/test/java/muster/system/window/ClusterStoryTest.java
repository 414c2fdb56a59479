package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunViewModel;
import muster.engine.layout.Subject;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;

class ClusterStoryTest extends WindowFixture {
  @Test
  void aJobRunsOverSshAndATraceFromEveryRankIsShownOnce() {
    openSixHosts();
    assertThat(text("#networks")).contains("192.168.1.0/24", "10.1.0.0/24");
    clickInDrawing("#cluster-drawing", Subject.host("head"));
    assertThat(text("#inspector")).contains("Bond bond0", "InfiniBand card", "IPoIB ib0");

    pickTheConjugateGradientJob();
    long sentBefore = lab.sentBytes("node2", "ib0");
    List<String> stages = new CopyOnWriteArrayList<>();
    robot.interact(() ->
        session
            .runs
            .shown()
            .flatMap(RunViewModel::state)
            .map(RunState::word)
            .subscribe(word -> stages.add(word)));
    robot.clickOn("#launch");
    awaitEnd(1);
    assertThat(stages).containsSubsequence("Starting", "Done");
    assertThat(text("#rank-tally")).as(text(".frame")).isEqualTo("8 done\n");
    awaitText("#output", ": correct");
    assertThat(text("#output")).contains("residual");
    assertThat(lab.sentBytes("node2", "ib0") - sentBefore).isGreaterThan(10_000);

    robot.clickOn("#job-chooser").clickOn("every-rank-throws");
    awaitText("#job-chooser", "every-rank-throws");
    robot.clickOn("#launch");
    awaitEnd(2);
    assertThat(text(".trouble-heading")).isEqualTo("Ranks 0-7 on node[1-4]\n");
    assertThat(text("#errors")).containsOnlyOnce("at muster.examples.EveryRankThrows.main");

    robot.clickOn(".trouble-heading").clickOn("#copy-error");
    assertThat(selectedHosts()).isEqualTo(Lab.NODES);
    assertThat(clipboard()).startsWith("Ranks 0-7 on node[1-4]\n").contains("EveryRankThrows.main");
    clickFirstRank();
    assertThat(selectedHosts()).containsExactly("node1");
    assertThat(text(".rank-detail")).startsWith("Rank 0 on node1");
  }

  @Test
  void anUnknownHostKeyIsAskedAboutAndDecliningItStartsNothing() throws Exception {
    Path knownHosts = Lab.HOME.resolve(".ssh/known_hosts");
    lab.change(
        "head",
        "mv " + knownHosts + " " + folder,
        "mv " + folder.resolve("known_hosts") + " " + knownHosts);
    fill("#job-hosts", "node1:4");

    robot.clickOn("#launch");
    awaitText("#dialog", "SHA256:");
    robot.clickOn("#dialog .button:cancel");

    awaitEnd(1);
    assertThat(text("#errors")).contains("node1", "key");
    assertThat(Files.exists(knownHosts)).isFalse();
  }

  private void pickTheConjugateGradientJob() {
    robot
        .clickOn("#tab-job")
        .clickOn(robot.from(robot.lookup("#jobs")).lookup("conjugate-gradient").queryLabeled());

    awaitText("#placement", "8 ranks on node[1-4]");
    assertThat(text("#mpirun-line"))
        .contains("-np 8", "--mca btl tcp,sm,self", "--mca btl_tcp_if_include 10.1.0.0/24");
  }
}
