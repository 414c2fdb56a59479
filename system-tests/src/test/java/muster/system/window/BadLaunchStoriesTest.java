package muster.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import muster.engine.job.Job;
import muster.engine.layout.Drawing;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import org.junit.jupiter.api.Test;

/** Mistakes that mpirun meets with silence or a hang. Each is named and mended before any rank. */
class BadLaunchStoriesTest extends WindowFixture {
  @Test
  void aMisspeltNameIsMendedAndThenTheProbeFindsAFirewall() {
    lab.firewall("node3", "iifname ib0 meta l4proto tcp reject with icmp type host-prohibited");
    openSixHosts();
    robot.clickOn("#tab-job").clickOn("#problems");
    fill(
        "#mpirun-line",
        "mpirun -H node[1-4] --mca btl tcp,sm,self --mca btl_tcp_include ib0 hostname");
    awaitText("#findings", "btl_tcp_include is not a parameter");
    robot.clickOn("#launch");
    awaitText("#dialog", "Launch Anyway");
    robot.clickOn("Review Problems");
    fixUntilClean("btl_tcp_if_include ib0");

    robot.clickOn("#probe");
    awaitText("#findings", "Live · probe");
    assertThat(text("#findings")).contains("node3", "ib0", "firewall");
    assertThat(text("#reach")).contains("no route", "connected");
    robot.clickOn("#findings .strong");
    assertThat(selectedHosts()).contains("node3");
    fixUntilClean("192.168.1.0/24");
    assertThat(onUiThread(() -> session.runs.runs().isEmpty())).isTrue();
  }

  @Test
  void aLaunchIntoAFirewallOffersTheNetworkThatWorks() {
    lab.firewall("node3", "iifname ib0 drop");
    openSixHosts();
    robot.clickOn("#launch");

    awaitText("#problems-summary", "error");
    robot.clickOn("#tab-job").clickOn("#problems");
    awaitText("#findings", "Live · launch");
    assertThat(text("#findings")).contains("node3", "ib0");
    fixUntilClean("192.168.1.0/24");
  }

  @Test
  void verbsAcrossTwoGenerationsNamesTheGroupsThatWorkTogether() throws Exception {
    paste("two-generations", "--target openmpi-1.5 --mca btl openib,sm,self");

    awaitText("#findings", "mthca");
    assertThat(text("#findings")).contains("mlx4", "old1, old2", "new1, new2");
    fixUntilGone("mthca");
  }

  @Test
  void aTcpFilterThatAFasterTransportMakesIdleIsPointedOut() throws Exception {
    paste("off-the-fabric", "-H node1,node2 --mca btl_tcp_if_include eth0");

    awaitText("#findings", "btl_tcp_if_include");
    awaitText("#paths", "openib");
    fixUntilClean("--mca btl ");
    awaitText("#paths", "tcp · eth0");
  }

  @Test
  void anUncabledPortIsNamedOnInfiniBandAndOnMyrinet() throws Exception {
    paste("one-infiniband-port", "--mca btl openib,sm,self --mca btl_openib_if_include mlx4_0:2");
    awaitText("#findings", "dual1");
    fixUntilClean("mpirun");

    paste("one-port-cabled", "--target openmpi-1.6 --mca mtl mx --mca pml cm");
    awaitText("#findings", "dual1");
    assertThat(text("#findings")).contains("port");
    fixUntilGone("dual1");
  }

  @Test
  void aPairWithNoTransportSaysWhyEachWasRuledOut() throws Exception {
    paste("off-the-fabric", "--mca btl ^tcp");

    awaitText("#paths", "no path");
    assertThat(text("#paths-reason")).contains("node3", "tcp", "openib");
    assertThat(text("#findings")).contains("node3", "tcp", "openib");
    robot.clickOn("no path");
    assertThat(selectedHosts()).containsExactly("node1", "node3");
    fixUntilGone("cannot reach");
    awaitText("#paths", "tcp · eth0");
  }

  private void paste(String cluster, String options) throws URISyntaxException {
    Path file = Path.of(getClass().getResource(cluster + ".muster.json").toURI());
    Project project = ProjectFile.read(file).withJobs(List.of(Job.builder().name("story").build()));
    robot.interact(() -> {
      session.project.load(project, Drawing.of(project.cluster()));
      session.problems.expanded().set(true);
    });
    fill("#mpirun-line", "mpirun " + options + " ./solver");
  }

  private void fixUntilClean(String inTheLine) {
    robot.clickOn("#findings .fix");
    awaitText("#problems-summary", "No problems");
    assertThat(text("#mpirun-line")).contains(inTheLine);
  }

  private void fixUntilGone(String complaint) {
    robot.clickOn("#findings .fix");
    await().untilAsserted(() -> assertThat(text("#findings")).doesNotContain(complaint));
  }
}
