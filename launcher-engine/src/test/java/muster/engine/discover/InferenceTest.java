package muster.engine.discover;

import static muster.engine.Samples.cables;
import static muster.engine.discover.Machine.UP;
import static muster.engine.discover.Machine.found;
import static muster.engine.discover.Machine.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import muster.engine.Drawings;
import muster.engine.Samples;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Card;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Switch;
import muster.engine.importing.Importer;
import muster.engine.merge.Difference;
import muster.engine.merge.Differences;
import muster.engine.merge.Found;
import muster.engine.merge.Source;
import muster.engine.plan.ThisComputer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Networks from several hosts, and their place in a drawing. */
class InferenceTest {
  @TempDir Path folder;

  @Test
  void hostsThatShareASubnetOrAManagerShareASwitch() {
    assertThat(
            cables(
                Samples.sound(
                    found(node(1), node(2), new Machine("bare").infiniband("mlx4_0", 1, true, 9))
                        .cluster(),
                    folder)))
        .containsExactly(
            "node1/eth0 lan",
            "node1/eth1 lan",
            "node2/eth0 lan",
            "node2/eth1 lan",
            "node1/qib0:1 fabric",
            "node2/qib0:1 fabric",
            "bare/mlx4_0:1 fabric");
  }

  @Test
  void twoRailsAreToldApartByTheirRepeatedLids() {
    Function<Integer, Machine> twin =
        n -> new Machine("n" + n).infiniband("mlx5_0", 1, true, n).infiniband("mlx5_1", 1, true, n);
    assertThat(cables(found(twin.apply(1), twin.apply(2)).cluster()))
        .containsExactly(
            "n1/mlx5_0:1 fabric",
            "n2/mlx5_0:1 fabric",
            "n1/mlx5_1:1 fabric-2",
            "n2/mlx5_1:1 fabric-2");
  }

  @Test
  void aSubnetForTwoIsACableBetweenThem() {
    assertThat(
            cables(
                found(
                        new Machine("a").port("p1", "10.9.0.1/30"),
                        new Machine("b").port("p2", "10.9.0.2/30"))
                    .cluster()))
        .containsExactly("a/p1 b/p2");
  }

  @Test
  void onlyHostsThatShareNothingAreJoinedThroughARouter() {
    Machine a =
        new Machine("a")
            .port("eth0", "10.0.1.1/24")
            .line("routes", "default via 10.0.1.254 dev eth0");
    Machine b =
        new Machine("b")
            .port("eth0", "10.0.2.1/24")
            .line("routes", "default via 10.0.2.254 dev eth0");
    assertThat(cables(found(a, b).cluster())).contains("lan router", "lan-2 router");
    assertThat(Samples.switches(found(a, b.port("eth1", "10.0.1.254/24")).cluster()))
        .doesNotContain("router");
  }

  @Test
  void aBridgeIsANetworkOnlyIfOtherHostsHavePortsInIt() {
    Machine host =
        new Machine("host")
            .link("virbr0", UP, "", "bridge", "10.5.0.1/24")
            .link("docker0", UP, "", "bridge", "172.17.0.1/16");
    Machine guest =
        new Machine("guest")
            .port("eth0", "10.5.0.2/24")
            .link("docker0", UP, "", "bridge", "172.17.0.1/16");
    assertThat(cables(found(host, guest).cluster()))
        .containsExactly("host/virbr0 lan", "guest/eth0 lan");
  }

  @Test
  void aTrueDrawingOnlyGainsWhatItLeftUnsaid() {
    assertThat(Differences.between(Drawings.sixHosts(), found(node(1), node(2))).folded())
        .containsExactly("node[1-2]: set MTU of ib0 to 2044", "node[1-2]: set rate of qib0 to QDR");
  }

  @Test
  void aNewHostJoinsTheDrawnSwitches() {
    assertThat(Differences.between(Drawings.sixHosts(), found(node(7))).folded())
        .containsExactly("node7: add host, cabled to lan and fabric");
  }

  @Test
  void aPortThatWasGuessedPassesItsCableToTheRealOne() {
    Cluster drawn =
        new Cluster(
            List.of(new Switch("leaf", LinkKind.ETHERNET)),
            List.of(Host.named("a").withSlots(0).withInterfaces(List.of(HostInterface.of("eth0")))),
            List.of(Cable.between("a/eth0", "leaf")));
    Cluster merged = found(new Machine("a").port("eno1", "10.0.0.1/24")).over(drawn);
    assertThat(cables(merged)).containsExactly("a/eno1 leaf");
    assertThat(merged.hosts().getFirst().slots()).as("a host that was set aside").isZero();
  }

  @Test
  void aMyrinetCardThatSysfsCannotSeeStays() {
    Host host =
        Host.named("a")
            .withSlots(2)
            .withAdapter(Card.COMMON.getLast().adapter(0))
            .withInterfaces(List.of(HostInterface.of("myri0", "10.2.0.1/24").withPort("mx0:1")));
    Cluster drawn =
        new Cluster(
            List.of(new Switch("myri", LinkKind.MYRINET)),
            List.of(host),
            List.of(Cable.between("a/mx0:1", "myri")));
    assertThat(found(new Machine("a").port("myri0", "10.2.0.1/24")).over(drawn)).isEqualTo(drawn);
  }

  @Test
  void anyChoiceOfDifferencesIsSoundAndAllOfThemLeaveNone() throws IOException {
    Machine rebuilt =
        new Machine("node1")
            .port("eth0", "192.168.1.1/24")
            .port("eth1", "10.9.0.1/30")
            .infiniband("mlx5_0", 1, true, 7)
            .ipoib("ib0", 1, "10.1.0.1/24");
    Machine added = new Machine("node9").port("p1", "10.9.0.2/30").port("p2", "10.8.0.9/24");
    List<Source> sources =
        new ArrayList<>(found(rebuilt, added, node(2).infiniband("qib0", 2, false, 0)).sources());
    Path tree =
        Files.writeString(
            folder.resolve("tree"),
            "SwitchName=s0 Nodes=head,node[1-2]\nSwitchName=s1 Nodes=node[3-5]\nSwitchName=top Switches=s[0-1]");
    sources.addAll(Importer.read(List.of(tree)).sources());
    Found found = new Found(sources, List.of());
    Differences differences = Differences.between(Drawings.sixHosts(), found);
    assertThat(differences.all()).extracting(Difference::kind).contains(Difference.Kind.values());
    assertThat(differences.apply(List.of())).isEqualTo(Drawings.sixHosts());
    for (Difference one : differences.all()) {
      Cluster changed = Samples.sound(differences.apply(List.of(one)), folder);
      if (!one.text().startsWith("remove switch")) {
        assertThat(changed).as(one.toString()).isNotEqualTo(Drawings.sixHosts());
      }
    }
    Random random = new Random(3);
    for (int round = 0; round < 40; round++) {
      Samples.sound(
          differences.apply(differences.all().stream().filter(_ -> random.nextBoolean()).toList()),
          folder);
    }
    assertThat(Differences.between(differences.apply(differences.all()), found).all()).isEmpty();
  }

  @Test
  void localhostMeansThisComputerAsItIsDrawn() {
    List<Host> drawn = List.of(Host.named(ThisComputer.current().name()).withSlots(1));
    assertThat(Discovery.targets("localhost", new Cluster(List.of(), drawn, List.of())))
        .isEqualTo(drawn);
  }

  @Test
  void targetsTakeTheirDrawnNamesAndLogins() {
    Host drawn = Host.named("Head.lab").withLogin(Login.DEFAULT.with("me", 2222));
    assertThat(
            Discovery.targets(
                " head  you@n[1, 3],n1", new Cluster(List.of(), List.of(drawn), List.of())))
        .containsExactly(
            drawn,
            Host.named("n1").withLogin(Login.DEFAULT.with("you", null)),
            Host.named("n3").withLogin(Login.DEFAULT.with("you", null)));
    assertThatThrownBy(() -> Discovery.targets("n1:22", Cluster.EMPTY))
        .hasMessageContaining("SSH port");
  }
}
