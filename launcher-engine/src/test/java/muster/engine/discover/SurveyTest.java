package muster.engine.discover;

import static muster.engine.Samples.cables;
import static muster.engine.discover.Machine.DOWN;
import static muster.engine.discover.Machine.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Samples;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import muster.engine.merge.Differences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One host at a time. */
class SurveyTest {
  @TempDir Path folder;

  @Test
  void theRecordedBondAndDevicesAreDrawn() {
    Cluster cluster = draw(recorded("ip-j-d-addr.json"));
    Host host = cluster.hosts().getFirst();
    assertThat(host.interfaces())
        .extracting(HostInterface::name)
        .containsExactly("bond0", "eth0", "eth1", "d0", "d1", "c0");
    assertThat(host.interfaces().getFirst())
        .isEqualTo(
            new HostInterface(
                "bond0",
                List.of("10.77.1.1/24"),
                1500,
                List.of("eth0", "eth1"),
                "active-backup",
                null));
    assertThat(host.adapters())
        .allMatch(Adapter::isRoce)
        .extracting(Adapter::over)
        .containsExactly("d0", "d1", "c0", "bond0");
    assertThat(cables(cluster)).containsExactly("a/eth0 lan", "a/eth1 lan");
  }

  @Test
  void aBondMemberThatFailsIsTheOnlyDifference() {
    Differences differences =
        Differences.between(
            draw(recorded("ip-j-d-addr.json")),
            Machine.found(recorded("ip-j-d-addr-failover.json")));
    assertThat(differences.folded()).containsExactly("a: uncable eth0 from lan");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[{\"ifindex\": 1,", "1: lo: <LOOPBACK>"})
  void anIpWithNoUsableJsonTellsTheSame(String json) {
    String output = Samples.text("discover/soft-roce.txt");
    Survey modern = Survey.parse(output);
    assertThat(modern.link("bond0").orElseThrow().mode()).isEqualTo("active-backup");
    assertThat(Survey.parse(output.replaceFirst("\\[\\{.*", json))).isEqualTo(modern);
  }

  @Test
  void vlansAndBridgesAreDrawnAndContainersPortsAreNot() {
    Cluster cluster =
        draw(
            new Machine("a")
                .port("eno1")
                .line("net", "./eno1/speed:25000\n./eno2/speed:-1")
                .link("eno2", DOWN, "", "")
                .link("eno1.7@eno1", UP, "master br0", "vlan protocol 802.1Q id 7 <REORDER_HDR>")
                .link("br0", UP, "", "bridge", "10.0.7.1/24")
                .link("vnet0", UP, "master br0", "tun")
                .link("docker0", UP, "", "bridge", "172.17.0.1/16")
                .link("veth9@if4", UP, "master docker0", "veth"));
    assertThat(cluster.hosts().getFirst().interfaces().stream().map(nic -> nic.withMtu(null)))
        .containsExactly(
            HostInterface.of("eno1").withRate(Rate.of("25G")),
            HostInterface.of("eno2"),
            HostInterface.of("eno1.7").withParent("eno1").withVlan(7),
            HostInterface.of("br0", "10.0.7.1/24").withBridge(true).withMembers(List.of("eno1.7")),
            HostInterface.of("docker0", "172.17.0.1/16").withBridge(true));
    assertThat(cables(cluster)).containsExactly("a/eno1 lan");
    assertThat(cluster.hosts().getFirst().slots()).as("cores, not threads").isEqualTo(2);
  }

  @Test
  void aDualPortCardHasIpoibOnTheRightPortAndOneCable() {
    Cluster cluster =
        draw(
            new Machine("a")
                .infiniband("ibp5s0", 1, false, 0)
                .infiniband("ibp5s0", 2, true, 4)
                .line(
                    "infiniband",
                    "./ibp5s0/hca_type:MT26428\n./ibp5s0/device/uevent:DRIVER=mlx4_core")
                .ipoib("ib1", 2, "10.1.0.1/24"));
    Host host = cluster.hosts().getFirst();
    assertThat(host.adapters())
        .containsExactly(
            new Adapter("ibp5s0", LinkKind.INFINIBAND, "mlx4", "MT26428", 2, Rate.of("QDR"), null));
    assertThat(host.interfaces().getFirst().port()).isEqualTo("ibp5s0:2");
    assertThat(cables(cluster)).containsExactly("a/ibp5s0:2 fabric");
  }

  @Test
  void aRoceCardCarriesItsOwnInterface() {
    Cluster cluster =
        draw(
            new Machine("a")
                .port("ens1", "10.2.0.1/24")
                .infiniband("mlx5_0", 1, true, 0)
                .line(
                    "infiniband",
                    "./mlx5_0/ports/1/link_layer:Ethernet\n./mlx5_0/ports/1/gid_attrs/ndevs/0:ens1\n./mlx5_0/device/net:ens1"));
    assertThat(cluster.hosts().getFirst().adapters())
        .containsExactly(
            new Adapter("mlx5_0", LinkKind.ETHERNET, "mlx5", null, 1, Rate.of("40G"), null));
    assertThat(cluster.hosts().getFirst().interfaces().getFirst().port()).isEqualTo("mlx5_0:1");
    assertThat(cables(cluster)).containsExactly("a/mlx5_0:1 lan");
  }

  private static Machine recorded(String ipJson) {
    return new Machine("a")
        .line("json", Samples.text("discover/" + ipJson))
        .line("infiniband", Samples.text("discover/sys-class-infiniband.txt"));
  }

  private Cluster draw(Machine machine) {
    return Samples.sound(Machine.found(machine).cluster(), folder);
  }
}
