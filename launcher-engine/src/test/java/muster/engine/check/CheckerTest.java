package muster.engine.check;

import static muster.engine.Drawings.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.Drawings;
import muster.engine.cluster.Cluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
  private static final Path HERE = Path.of("");
  private static final Cluster SIX_HOSTS = Drawings.sixHosts();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --mca btl_tcp_include ib0           | error[unknown-parameter]   | --mca btl_tcp_if_include ib0 | --mca btl_tcp_if_include ib0
          --mca BTL tcp                       | error[unknown-parameter]   | --mca btl tcp                | --mca btl tcp
          --mca btl self,tpc                  | error[bad-parameter]       | tpc                          | --mca btl self,vader,tcp
          --mca btl_tcp_eager_limit large     | error[bad-parameter]       | whole number                 | --mca btl_tcp_eager_limit 8k
          --mca btl_tcp_if_include ib0 --mca btl_tcp_if_exclude lo | error[bad-parameter] | both set      | --mca btl_tcp_if_exclude lo
          --mca btl self,sm                   | error[unreachable]         | --mca btl self,sm,tcp        | --mca btl self,sm -H node1
          --mca btl self -H node1:2           | error[unreachable]         | within node1                 | --mca btl self -H node1:1
          --mca btl_tcp_if_include 10.1.1.0/24 | error[unreachable]        | 10.1.0.0/24                  | --mca btl_tcp_if_include 10.1.0.7/24
          --mca btl_tcp_if_include eth0       | error[unreachable]         | bond0                        | --mca btl_tcp_if_include bond0
          --mca btl_tcp_port_range_v4 1       | error[too-few-ports]       | btl_tcp_port_range_v4 2      | --mca btl_tcp_port_range_v4 1 -H node1
          --mca btl_tcp_port_min_v4 65535     | error[too-few-ports]       | 1 port,                      | --mca btl_tcp_port_min_v4 65534
          -x MUSTER_NEVER_SET                 | warning[unset-variable]    | MUSTER_NEVER_SET=VALUE       | -x PATH
          --mca pml ob1                       | note[open-mpi-only]        | pml                          | -np 2
          -H node1,node9                      | note[undrawn-host]         | node9                        | -H node1,localhost
          --target openmpi-4.1                | note[unchecked-target]     | openmpi-4.1                  | --target embedded
          """)
  void eachRuleFiresAloneAndNotOnItsNearMiss(
      String line, String heading, String words, String clean) {
    assertThat(findings(SIX_HOSTS, line))
        .singleElement()
        .asString()
        .startsWith(heading)
        .contains(words);
    assertThat(findings(SIX_HOSTS, clean)).isEmpty();
  }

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

  @Test
  void theManualExplainsEveryRule() throws IOException {
    String manual = Files.readString(Path.of("../docs/command-line.md"));
    assertThat(Checker.RULES)
        .allSatisfy(
            rule ->
                assertThat(manual)
                    .contains("| `" + rule.id() + "` | " + rule.explanation() + " |"));
  }

  private static List<String> findings(Cluster cluster, String line) {
    return Checker.check(cluster, job(line), HERE).findings().stream().map(Finding::text).toList();
  }
}
