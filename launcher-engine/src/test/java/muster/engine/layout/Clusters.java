package muster.engine.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Switch;

/** Clusters of the usual shapes. Each host has a bond, and an adapter with a spare port. */
public final class Clusters {
  private Clusters() {}

  static Cluster undrawn(int hosts) {
    return new Cluster(
        List.of(),
        IntStream.rangeClosed(1, hosts).mapToObj(n -> Host.named("node" + n)).toList(),
        List.of());
  }

  static Cluster oneSwitch(int hosts) {
    return build(hosts, 0, 0);
  }

  public static Cluster twoNetworks(int hosts) {
    return build(hosts, 1, 0);
  }

  /** Hosts are dealt to the leaves in turn, so their order in the file does not group them. */
  static Cluster leafAndSpine(int hosts, int leaves, int spines) {
    return build(hosts, leaves, spines);
  }

  private static Cluster build(int count, int leaves, int spines) {
    List<Switch> switches = new ArrayList<>(List.of(new Switch("lan", LinkKind.ETHERNET)));
    List<Cable> cables = new ArrayList<>();
    for (int leaf = 0; leaf < leaves; leaf++) {
      switches.add(new Switch("leaf" + leaf, LinkKind.INFINIBAND));
    }
    for (int spine = 0; spine < spines; spine++) {
      switches.add(new Switch("spine" + spine, LinkKind.INFINIBAND));
      for (int leaf = 0; leaf < leaves; leaf++) {
        cables.add(Cable.between("leaf" + leaf, "spine" + spine));
      }
    }
    List<Host> hosts = new ArrayList<>();
    for (int n = 1; n <= count; n++) {
      hosts.add(host(n));
      cables.add(Cable.between("node" + n + "/eth0", "lan"));
      cables.add(Cable.between("node" + n + "/eth1", "lan"));
      if (leaves > 0) cables.add(Cable.between("node" + n + "/hca:1", "leaf" + n % leaves));
    }
    return new Cluster(switches, hosts, cables);
  }

  private static Host host(int n) {
    String suffix = n / 250 + "." + (n % 250 + 1) + "/16";
    var bond =
        new HostInterface(
            "bond0", List.of("192.168." + suffix), null, List.of("eth0", "eth1"), "802.3ad", null);
    var ipoib = new HostInterface("ib0", List.of("10.1." + suffix), null, List.of(), null, "hca:1");
    return new Host(
        "node" + n,
        2,
        List.of(HostInterface.of("eth0"), HostInterface.of("eth1"), bond, ipoib),
        List.of(new Adapter("hca", LinkKind.INFINIBAND, "mlx4", null, 2)),
        Login.DEFAULT);
  }
}
