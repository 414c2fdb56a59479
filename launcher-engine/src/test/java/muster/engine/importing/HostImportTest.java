package muster.engine.importing;

import static muster.engine.Samples.cables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muster.engine.Drawings;
import muster.engine.Samples;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Login;
import muster.engine.merge.Differences;
import muster.engine.merge.Found;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hostfiles and Slurm's files. */
class HostImportTest {
  private static final String TREE =
      """
      SwitchName=s0 Nodes=head,node[1-2]
      SwitchName=s1 Nodes=node[3-5] LinkSpeed=10
      SwitchName=top Switches=s[0-1]
      """;

  @TempDir Path folder;

  @Test
  void aHostfilesMentionsAddUp() throws IOException {
    Cluster cluster = read("a slots=4\nb\nB\nme@c port=2222\nd[1-2]:3\n^d2\n").cluster();
    assertThat(HostfileExport.print(cluster))
        .isEqualTo("a slots=4\nb slots=2\nc username=me port=2222\nd1 slots=3\n");
    assertThat(read(HostfileExport.print(cluster)).cluster()).isEqualTo(cluster);
  }

  @Test
  void drawnNamesAndLoginsStay() throws IOException {
    Login login = new Login("10.0.0.1", "me", null, "~/id", null, null);
    Cluster drawn =
        new Cluster(
            List.of(),
            List.of(Host.named("Head").withLogin(login), Host.named("n1.lab.org")),
            List.of());
    assertThat(read("you@10.0.0.1 slots=2\nn1:4\n").over(drawn).hosts())
        .containsExactly(
            drawn.hosts().getFirst().withSlots(2), drawn.hosts().getLast().withSlots(4));
  }

  @Test
  void slurmsNodesComeWithTheirDefaultsAndAddresses() throws IOException {
    Found found =
        read(
            """
            ClusterName=lab
            Include gpus.conf
            nodename=bare
            NodeName=DEFAULT Sockets=2 CoresPerSocket=8 # usual
            #NodeName=gone
            NodeName=n[08-09] NodeAddr=10.0.0.[8-9] Port=6818 \\
                Reason="to be moved" ThreadsPerCore=2
            NodeName=Default CoresPerSocket=4
            NodeName=small NodeHostname=box7
            PartitionName=all Nodes=ALL
            """);
    assertThat(HostfileExport.print(found.cluster()))
        .isEqualTo(
            "bare\n10.0.0.8 slots=16 # n08\n10.0.0.9 slots=16 # n09\nbox7 slots=8 # small\n");
    assertThat(found.findings()).extracting(Finding::id).containsExactly("unread-include");
  }

  @ParameterizedTest
  @CsvSource({
    "CPUs=16, 16",
    "Procs=4, 4",
    "CPUs=16 ThreadsPerCore=2, 8",
    "CPUs=16 Sockets=2 CoresPerSocket=8 ThreadsPerCore=2, 16",
    "CPUs=64 Boards=2 SocketsPerBoard=2 CoresPerSocket=8 ThreadsPerCore=2, 32",
    "CoresPerSocket=6, 6"
  })
  void slotsAreCores(String settings, int slots) throws IOException {
    assertThat(read("NodeName=a " + settings).cluster().hosts().getFirst().slots())
        .isEqualTo(slots);
  }

  @Test
  void aTopologyAloneGetsEthernetPorts() throws IOException {
    Cluster cluster = Samples.sound(read(TREE, "NodeName=node[1-5] CPUs=4").cluster(), folder);
    assertThat(cables(cluster))
        .hasSize(8)
        .contains("head/eth0 s0", "node5/eth0 s1", "s0 top", "s1 top");
    assertThat(cluster.hosts()).extracting(Host::slots).containsExactly(4, 4, 4, 4, 4, null);
    assertThat(Differences.between(cluster, read(TREE)).all()).isEmpty();
  }

  @Test
  void aTopologyRecablesTheDrawnFabric() throws IOException {
    Cluster merged = Samples.sound(read(TREE).over(Drawings.sixHosts()), folder);
    assertThat(merged.hosts()).isEqualTo(Drawings.sixHosts().hosts());
    assertThat(Samples.switches(merged)).containsExactly("lan", "s0", "s1", "top");
    assertThat(cables(merged)).contains("head/mlx4_0:1 s0", "node5/qib0:1 s1", "node5/eth0 lan");
  }

  @Test
  void filesAboutOneClusterMakeOneDrawingInAnyOrder() throws IOException {
    String fabric = Samples.text("importing/ibnetdiscover.txt");
    String tree =
        "SwitchName=a Nodes=node[01-04]\nSwitchName=b Nodes=node[05-06]\nSwitchName=root Switches=a,b";
    String links = Samples.text("importing/iblinkinfo.txt");
    Cluster merged = read(tree, links, fabric, "node[01-06] slots=8").cluster();
    assertThat(merged.cables()).isEqualTo(read(fabric).cluster().cables());
    assertThat(merged.hosts())
        .hasSize(6)
        .allMatch(host -> host.adapters().size() == 1 && Objects.equals(host.slots(), 8));
    assertThat(read("node[01-06] slots=8", fabric, links, tree).cluster()).isEqualTo(merged);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NodeName=n[1-4                        | line 2: "n[1-4" is not a list of names
          NodeName=n[1-999999]                  | more than 100000
          NodeName=a, b                         | line 2: "b" is not a setting
          NodeName=a CPUs=many                  | line 2: CPUs cannot be "many"
          NodeName=n[1-3] NodeAddr=a,b          | 2 entries for 3 nodes
          SwitchName=s0 Switches=s1             | s1 is not another switch
          PartitionName=all                     | has no NodeName
          node1 slot=4                          | line 2: "slot" is not a setting
          {"version": 1}                        | --cluster
          """)
  void aFaultIsNamedWithItsLine(String text, String cause) {
    assertThatThrownBy(() -> read("\n" + text))
        .isInstanceOf(FindingException.class)
        .hasMessageContaining(cause);
  }

  private Found read(String... texts) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String text : texts) {
      files.add(Files.writeString(folder.resolve("file" + files.size()), text));
    }
    return Importer.read(files);
  }
}
