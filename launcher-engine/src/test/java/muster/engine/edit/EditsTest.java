package muster.engine.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.job.Job;
import muster.engine.layout.Clusters;
import muster.engine.layout.Point;
import muster.engine.layout.Subject;
import muster.engine.project.Arrangement.Position;
import muster.engine.project.Project;
import org.junit.jupiter.api.Test;

class EditsTest {
  private static final Path FOLDER = Path.of("").toAbsolutePath();
  private static final List<String> BOTH = List.of("node1", "node2");
  private static final List<Subject> BOTH_HOSTS = BOTH.stream().map(Subject::host).toList();

  private final Project drawn = new Project(Clusters.twoNetworks(3), List.of(), FOLDER);
  private final Project bare =
      Devices.addSwitch(
          Devices.addHost(Devices.addHost(new Project(Cluster.EMPTY, List.of(), FOLDER))),
          LinkKind.ETHERNET);

  @Test
  void aRenamedHostKeepsItsCablesPositionAndPlaceInJobs() {
    Job job = Job.builder().name("a").hosts(List.of("me@node[1-5]:2", "NODE2")).build();
    Project before =
        Arranging.place(drawn, Map.of("node2", new Point(5, 7))).withJobs(List.of(job));

    Project after = Renaming.device(before, "node2", "gpu");

    assertThat(after.cluster().cables()).contains(Cable.between("gpu/eth0", "lan")).hasSize(9);
    assertThat(after.arrangement().positions()).isEqualTo(Map.of("gpu", new Position(5, 7)));
    assertThat(after.jobs().getFirst().hosts())
        .containsExactly("me@node1:2", "me@gpu:2", "me@node[3-5]:2", "gpu");
  }

  @Test
  void aNameThatIsTakenOrIsNoNameIsRefused() {
    assertThatThrownBy(() -> Renaming.device(drawn, "node1", "LAN"))
        .hasMessageContaining("already");
    assertThatThrownBy(() -> Renaming.device(drawn, "node1", "-o x")).hasMessageContaining("not a");
    assertThatThrownBy(() -> Renaming.part(drawn, BOTH, "eth0", "eth1"))
        .hasMessageContaining("has");
  }

  @Test
  void renamedPartsKeepTheirBondsCablesAndInterfaces() {
    Project after = Renaming.part(Renaming.part(drawn, BOTH, "eth0", "eno1"), BOTH, "hca", "qib0");

    assertThat(nic(after, "node1", "bond0").members()).containsExactly("eno1", "eth1");
    assertThat(nic(after, "node1", "ib0").port()).isEqualTo("qib0:1");
    assertThat(after.cluster().cables())
        .contains(
            Cable.between("node2/eno1", "lan"),
            Cable.between("node2/qib0:1", "leaf0"),
            Cable.between("node3/eth0", "lan"));
  }

  @Test
  void aJobsFilterFollowsOnceNoHostHasTheOldName() {
    Job job = Job.builder().name("a").parameters(Map.of("btl_tcp_if_include", "ib0,ib01")).build();
    Project some = Renaming.part(drawn.withJobs(List.of(job)), BOTH, "ib0", "ibs1");
    Project all = Renaming.part(some, List.of("node3"), "ib0", "ibs1");

    assertThat(some.jobs()).containsExactly(job);
    assertThat(all.jobs().getFirst().parameters()).containsValue("ibs1,ib01");
  }

  @Test
  void unlikeKindsAndTakenPortsAreRefusedWithTheReason() {
    assertThatThrownBy(() -> connect(drawn, "node1/hca:2", "lan"))
        .hasMessageContaining("node1/hca:2 is InfiniBand, but lan is Ethernet");
    assertThatThrownBy(() -> connect(drawn, "node1/hca:2", "node2/hca:1"))
        .hasMessageContaining("node2/hca:1 is already cabled to leaf0");
  }

  @Test
  void cablingAPortThatHasACableMovesIt() {
    assertThat(connect(drawn, "node1/hca:1", "node2/hca:2").cluster().cables())
        .contains(Cable.between("node1/hca:1", "node2/hca:2"))
        .doesNotContain(Cable.between("node1/hca:1", "leaf0"));
  }

  @Test
  void aSelectionIsCabledByOneLinkEachAndABondIsOneLink() {
    Project fitted = Parts.addPort(Parts.addBondedPair(bare, BOTH), BOTH);

    Project first = Cabling.toSwitch(fitted, BOTH_HOSTS.subList(0, 1), "lan");
    Project both = Cabling.toSwitch(first, BOTH_HOSTS, "lan");

    assertThat(both.cluster().cables())
        .extracting(cable -> cable.from().toString())
        .containsExactly("node1/eth0", "node1/eth1", "node2/eth0", "node2/eth1");
    Project full = Cabling.toSwitch(both, BOTH_HOSTS, "lan");
    assertThatThrownBy(() -> Cabling.toSwitch(full, BOTH_HOSTS, "lan"))
        .hasMessageContaining("no free Ethernet port on node[1-2]");
  }

  @Test
  void addressesMoveOffABondAndBackOn() {
    Project apart = Bonds.unbond(drawn, BOTH_HOSTS);
    Project again = Bonds.bond(apart, Bonds.candidates(apart.cluster(), BOTH_HOSTS));

    assertThat(nic(apart, "node1", "eth0").addresses()).containsExactly("192.168.0.2/16");
    assertThat(nic(again, "node1", "bond0")).isEqualTo(nic(drawn, "node1", "bond0"));
    assertThat(again.cluster().cables()).isEqualTo(drawn.cluster().cables());
  }

  @Test
  void copiesGetFreshNamesAndAddressesAndTheSameSwitches() {
    Project after = Clipping.of(drawn, BOTH_HOSTS).pasteInto(drawn);

    assertThat(after.cluster().hostsByName().keySet()).endsWith("node4", "node5");
    assertThat(nic(after, "node5", "ib0").addresses()).containsExactly("10.1.0.6/16");
    assertThat(after.cluster().cables()).contains(Cable.between("node5/hca:1", "leaf0"));
  }

  @Test
  void whatWasCutComesBackAsItWasWithoutCablesToMissingSwitches() {
    Clipping cut = Clipping.of(drawn, BOTH_HOSTS);
    Project less =
        Removal.of(Removal.of(drawn, BOTH_HOSTS), List.of(Subject.networkSwitch("leaf0")));

    Cluster back = cut.pasteInto(less).cluster();

    assertThat(back.hosts()).containsExactlyInAnyOrderElementsOf(drawn.cluster().hosts());
    assertThat(back.cables()).hasSize(6);
  }

  @Test
  void aFullSubnetGivesACopyNoAddress() {
    var pool = new AddressPool(Cluster.EMPTY);

    assertThat(Stream.generate(() -> pool.claim("10.0.0.253/24").orElse("none")).limit(3))
        .containsExactly("10.0.0.253/24", "10.0.0.254/24", "none");
  }

  @Test
  void deletingPortsTakesWhatRodeOnThem() {
    List<Subject> ports =
        Stream.of("node1/eth0", "node1/eth1", "node1/hca:2", "node2/eth0")
            .map(port -> Subject.port(End.parse(port)))
            .toList();

    Project after = Removal.of(drawn, ports);

    assertThat(after.cluster().hosts().getFirst()).isEqualTo(Host.named("node1").withSlots(2));
    assertThat(nic(after, "node2", "bond0").members()).containsExactly("eth1");
    assertThat(after.cluster().cables()).hasSize(5);
  }

  private static Project connect(Project project, String from, String to) {
    return Cabling.connect(project, End.parse(from), End.parse(to));
  }

  private static HostInterface nic(Project project, String host, String name) {
    return project.cluster().host(host).orElseThrow().findInterface(name).orElseThrow();
  }
}
