package muster.system.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProbeTest {
  @RegisterExtension final Lab lab = new Lab();

  @Test
  void healthyHostsWithDockerBridgesGiveNoFinding() {
    for (String node : List.of("node1", "node2")) {
      lab.change(node, NetworkChoiceTest.ADD_DOCKER, NetworkChoiceTest.REMOVE_DOCKER);
    }
    Result result = probe("--json -H head,node[1-3]").succeeded();
    assertThat(result.out()).isEqualToIgnoringWhitespace("{\"findings\": []}");
  }

  @Test
  void eachWayOfFailingIsToldApartThoughOneHostCannotBeReached() {
    lab.firewall("node1", "iifname ib0 ct state new meta l4proto tcp reject with tcp reset");
    lab.firewall("node2", "iifname ib0 ct state new drop");
    lab.firewall("node4", "tcp dport 22 reject with tcp reset");
    lab.change("node3", "mount -o remount,ro /dev/shm", "mount -o remount,rw /dev/shm");
    Result result =
        probe("-H node[1-4] --mca btl_tcp_if_include ib0 --mca btl_tcp_connect_timeout 1");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .containsOnlyOnce("error[unreachable]")
        .contains(
            "error[ssh-refused]: node4",
            "cannot connect to node1 at 10.1.0.1 (ib0): connection refused",
            "cannot connect to node2 at 10.1.0.2 (ib0): timed out",
            "a firewall on node[1-2]",
            "note[dev-shm]: node3 cannot write");
    assertThat(result.out()).contains("192.168.1.0/24 (bond0): 6 of 6", "(ib0): 2 of 6");
  }

  @Test
  void aSwitchPortWithASmallMtuIsAHole() {
    for (String node : List.of("node1", "node2", "node3")) {
      lab.change(node, "ip link set ib0 mtu 9000", "ip link set ib0 mtu 1500");
    }
    for (String port : List.of("ib0-1", "ib0-2")) {
      lab.change("head", "ip link set " + port + " mtu 9000", "ip link set " + port + " mtu 1500");
    }
    Result result =
        probe("-H node[1-3] --mca btl_tcp_if_include ib0 --mca btl_tcp_connect_timeout 1");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains("error[mtu-hole]: node[1-2] cannot connect to node3", "on the way to node3");
  }

  @Test
  void aStrangerThatAnswersForAHostIsTheWrongPeerAndADownLinkIsNamed() {
    lab.change(
        "node2",
        "nft 'table ip stranger { chain in { type nat hook prerouting priority -100;"
            + " iifname ib0 meta l4proto tcp redirect to :22; }; }'",
        "nft delete table ip stranger");
    lab.change("node4", "ip link set ib0 down", "ip link set ib0 up");
    assertThat(probe("-H node[1-4]").succeeded().err())
        .contains(
            "warning[link-down]: node4 cannot use 10.1.0.0/24: ib0 is switched off",
            "warning[wrong-peer]: node[1,3] cannot connect to node2 at 10.1.0.2 (ib0): wrong peer");
  }

  @Test
  void aThrottledHostIsMarkedSlow() {
    lab.change(
        "node3",
        "tc qdisc add dev ib0 root tbf rate 20mbit burst 32kb latency 50ms",
        "tc qdisc del dev ib0 root");
    Result result = probe("--measure -H node[1-4]").succeeded();
    assertThat(result.err()).containsPattern("slow-host.*3.* slow on 10.1.0.0/24");
    assertThat(result.out()).containsPattern("node3 .* us +\\d\\d? Mbit/s  slow");
  }

  private static Result probe(String options) {
    return Command.muster(("probe " + options).split(" "));
  }
}
