package muster.engine.plan;

import static muster.engine.Drawings.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Drawings;
import muster.engine.cluster.Cluster;
import org.junit.jupiter.api.Test;

class RoutesTest {
  @Test
  void theChosenSubnetDecidesWhichCablesAreUsed() {
    String job = "-H node1,node2 --mca btl tcp --mca btl_tcp_if_include ";
    assertThat(cables(Drawings.sixHosts(), job + "10.1.0.0/24"))
        .containsExactlyInAnyOrder("node1/qib0:1", "node2/qib0:1");
    assertThat(cables(Drawings.sixHosts(), job + "bond0"))
        .containsExactlyInAnyOrder("node1/eth0", "node1/eth1", "node2/eth0", "node2/eth1");
    assertThat(cables(Drawings.sixHosts(), "-H node1:2")).isEmpty();
  }

  @Test
  void verbsLightsTheFabricAndEachPairHasItsReason() {
    assertThat(cables(Drawings.sixHosts(), "-H head,node1"))
        .containsExactlyInAnyOrder("head/mlx4_0:1", "node1/qib0:1");
    Routes routes = routes(Drawings.sixHosts(), "");
    assertThat(routes.groups()).hasSize(2);
    assertThat(routes.link("node3", "head").orElseThrow())
        .returns("openib", Routes.Link::transport)
        .returns("qib0:1", Routes.Link::fromInterface)
        .satisfies(link -> assertThat(link.reason()).contains("on one fabric"));
    assertThat(routes.link("node3", "node3").orElseThrow().transport()).isEqualTo("sm");
  }

  @Test
  void onlyTrunksBetweenUsedSwitchesAreUsed() {
    Cluster cluster =
        new Drawings()
            .switches("leaf1", "leaf2", "leaf3", "spine")
            .host("a", "eth0 10.0.0.1/24 leaf1")
            .host("b", "eth0 10.0.0.2/24 leaf2")
            .host("c", "eth0 10.0.0.3/24 leaf3")
            .cable("leaf1", "spine")
            .cable("leaf2", "spine")
            .cable("leaf3", "spine")
            .cluster();
    assertThat(cables(cluster, "-H a,b"))
        .containsExactlyInAnyOrder("a/eth0", "b/eth0", "leaf1", "leaf2");
  }

  @Test
  void likeHostsShareOneRouteWhateverTheirBridges() {
    Drawings drawing = new Drawings().switches("lan");
    for (int n = 0; n < 1000; n++) {
      String number = n / 250 + "." + (n % 250 + 1);
      drawing.host(
          "n" + n,
          "eth0 10.0." + number + "/16 lan",
          "docker0 172.17.0.1/16",
          "cni0 11." + number + ".1/24");
    }
    Routes routes = routes(drawing.cluster(), "");
    assertThat(routes.links()).singleElement().returns("eth0", Routes.Link::toInterface);
    assertThat(routes.cables()).hasSize(1000);
  }

  @Test
  void aFilterThatSplitsLikeHostsIsSeen() {
    Routes routes =
        routes(
            Drawings.sixHosts(), "-H node[1-4] --mca btl tcp --mca btl_tcp_if_include 10.1.0.0/30");
    assertThat(routes.gap("node1", "node4")).isPresent();
    assertThat(routes.link("node1", "node3")).isPresent();
  }

  private static Routes routes(Cluster cluster, String line) {
    return Planner.plan(cluster, job(line), Path.of("")).routes();
  }

  private static List<String> cables(Cluster cluster, String line) {
    return routes(cluster, line).cables().stream().map(cable -> cable.from().toString()).toList();
  }
}
