package muster.engine.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.engine.Drawings;
import org.junit.jupiter.api.Test;

class NetworksTest {
  @Test
  void bondsAndAdaptersGiveTheirSubnetsToTheirNetworks() {
    List<Network> networks = Networks.of(Drawings.sixHosts()).all();
    assertThat(networks)
        .extracting(Network::kind)
        .containsExactly(LinkKind.ETHERNET, LinkKind.INFINIBAND);
    assertThat(networks)
        .flatExtracting(Network::subnets)
        .containsExactly("192.168.1.0/24", "10.1.0.0/24");
  }

  @Test
  void switchesJoinNetworksAndHostsDoNot() {
    Cluster cluster =
        new Drawings()
            .switches("left", "right", "apart")
            .host("a", "eth0 10.0.0.1/24 left", "eth1 10.1.0.1/24 apart", "eth2 10.2.0.1/30 b/eth2")
            .host("b", "eth0 10.0.0.2/24 right", "eth2 10.2.0.2/30")
            .cable("left", "right")
            .cluster();
    assertThat(Networks.of(cluster).all())
        .extracting(network -> network.switches() + " " + network.hosts())
        .containsExactly("[left, right] [a, b]", "[apart] [a]", "[] [a, b]");
  }
}
