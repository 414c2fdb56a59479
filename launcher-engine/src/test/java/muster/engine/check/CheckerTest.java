package muster.engine.check;

import static muster.engine.Drawings.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Drawings;
import muster.engine.cluster.Cluster;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final Path HERE = Path.of("");
  private static final Cluster SIX_HOSTS = Drawings.sixHosts();

  @Test
  void oneSubnetOnTwoSwitchesNeedsACableBetweenThem() {
    Drawings islands =
        new Drawings()
            .switches("left", "right")
            .host("a", "eth0 10.0.0.1/24 left")
            .host("b", "eth0 10.0.0.2/24 right");
    assertThat(Checker.check(islands.cluster(), job(""), HERE).findings())
        .singleElement()
        .returns("unreachable", Finding::id)
        .returns(List.of("a", "b"), Finding::hosts);
    assertThat(findings(islands.cluster(), "-H a")).isEmpty();
    assertThat(findings(islands.cable("left", "right").cluster(), "")).isEmpty();
  }

  @Test
  void whatIsNotDrawnIsUnknownRatherThanAbsent() {
    Cluster noCables =
        new Drawings()
            .host("a", "eth0 10.0.0.1/24")
            .host("b", "eth0 10.0.0.2/24")
            .host("c")
            .cluster();
    assertThat(findings(noCables, "--mca btl_tcp_if_include eth0")).isEmpty();
  }

  @Test
  void parametersAreCheckedEvenWhenRanksCannotBePlaced() {
    Report report = Checker.check(SIX_HOSTS, job("-np 13 --mca pml ob1 --mca blt tcp"), HERE);
    assertThat(report.plan()).isNull();
    assertThat(report.findings())
        .extracting(Finding::id)
        .containsExactly("too-few-slots", "unknown-parameter", "open-mpi-only");
  }

  @Test
  void aLaunchNeedsAProgramAndTheEmbeddedRuntime() {
    assertThat(Checker.checkForLaunch(SIX_HOSTS, job("--target openmpi-5.0"), HERE).findings())
        .extracting(Finding::id)
        .contains("no-program", "cannot-launch-target");
    assertThat(Checker.checkForLaunch(SIX_HOSTS, job("app.jar"), HERE).hasErrors()).isFalse();
  }

  private static List<String> findings(Cluster cluster, String line) {
    return Checker.check(cluster, job(line), HERE).findings().stream().map(Finding::text).toList();
  }
}
