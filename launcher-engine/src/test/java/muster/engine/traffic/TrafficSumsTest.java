package muster.engine.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import muster.engine.Drawings;
import muster.engine.check.Checker;
import muster.engine.cluster.Cluster;
import muster.engine.plan.Plan;
import muster.engine.traffic.TrafficMatrix.Cell;
import muster.engine.watch.Traffic;
import org.junit.jupiter.api.Test;

class TrafficSumsTest {
  private static final List<Traffic> SENT =
      List.of(
          new Traffic(0, 1, "sm", "", 7, 1),
          new Traffic(0, 2, "tcp", "ib0", 100, 1),
          new Traffic(1, 3, "tcp", "ib0", 200, 2),
          new Traffic(2, 0, "openib", "qib0:1", 1000, 1),
          new Traffic(0, 4, "tcp", "bond0", 50, 1));

  private final Cluster cluster = Drawings.sixHosts();

  @Test
  void byHostSumsEachWayApart() {
    var matrix = TrafficMatrix.byHost(plan("-H node[1-3]:2"), SENT);

    assertThat(matrix.between(0, 1))
        .containsExactly(new Cell(0, 1, new Flow("tcp", "ib0", 300, 3)));
    assertThat(matrix.totals())
        .extracting(Flow::way)
        .containsExactly("openib on qib0:1", "tcp on ib0", "tcp on bond0", "sm");
  }

  @Test
  void neighboursShareARowWhenThereAreTooMany() {
    var matrix = TrafficMatrix.byRank(plan("-H node[1-4]:250"), SENT);

    assertThat(matrix.parties()).hasSize(63).first().extracting("name").isEqualTo("0-15");
    assertThat(matrix.between(0, 0)).hasSize(4);
  }

  @Test
  void aCableCarriesWhatItsHostSentAndReceivedAndABondCountsOnce() {
    Map<String, Long> loads = new TreeMap<>();
    CableLoads.of(cluster, plan("-H node[1-3]:2"), SENT)
        .bytes()
        .forEach((cables, bytes) ->
            loads.put(
                cables.stream().map(cable -> cable.from().toString()).toList().toString(), bytes));

    assertThat(loads)
        .isEqualTo(
            Map.of(
                "[node1/qib0:1]", 1300L,
                "[node2/qib0:1]", 1300L,
                "[node1/eth0, node1/eth1]", 50L,
                "[node3/eth0, node3/eth1]", 50L));
  }

  private Plan plan(String hosts) {
    return Checker.check(cluster, Drawings.job(hosts + " app.jar"), Drawings.EXAMPLES).plan();
  }
}
