package muster.engine.importing;

import static muster.engine.Samples.cables;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.Drawings;
import muster.engine.Samples;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.merge.Differences;
import muster.engine.merge.Found;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On what the real tools printed for fabrics simulated by ibsim. */
class FabricImportTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"ibnetdiscover.txt, mlx4_0", "ibsim-fabric.net, mlx4_0", "iblinkinfo.txt, hca0"})
  void everyCableIsDrawnOnceWithItsRate(String file, String card) {
    Cluster cluster = Samples.sound(read(file).cluster(), folder);
    assertThat(String.join(", ", cables(cluster)).replace("/" + card, ""))
        .isEqualTo(
            "node01:1 sw1, node02:1 sw1, node03:1 sw1, node04:1 sw1, node04:2 sw2, node05:1 sw2, node06:1 sw2, sw1 sw2, sw1 sw2");
    assertThat(cluster.hosts().stream().map(host -> host.adapters().getFirst().rate() + ""))
        .containsExactly("QDR", "QDR", "QDR", "QDR", "SDR", "1xSDR");
  }

  @Test
  void descriptionsBecomeHostsAndTwoAdaptersMakeOneHost() {
    Found found = read("mixed-ibnetdiscover.txt");
    assertThat(cables(Samples.sound(found.cluster(), folder)))
        .containsExactly(
            "gpu1/mlx5_0:1 leaf1",
            "gpu1/mlx5_1:1 switch-500001",
            "gpu2.example.org/mlx5_0:1 leaf1",
            "old1/qib0:1 switch-500001",
            "store1/mlx4_0:1 leaf1",
            "store1/mlx4_1:1 switch-500001",
            "leaf1 spine",
            "leaf1 spine",
            "spine switch-500001");
    assertThat(found.cluster().hosts().getLast().sockets()).hasSize(4);
    assertThat(found.findings())
        .singleElement()
        .extracting(Finding::text)
        .asString()
        .contains("1 adapter", "MT25408");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-l", "-no-manager", "-switches-only"})
  void everyFormOfIblinkinfoAgreesWithIbnetdiscover(String form) {
    Found links = read("mixed-iblinkinfo" + form + ".txt");
    assertThat(links.cluster().cables()).hasSize(9);
    assertThat(Differences.between(read("mixed-ibnetdiscover.txt").cluster(), links).all())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "node01 HCA-1, node01", "gpu1 mlx5_0, gpu1", "n7.lab.org hfi1_0, n7.lab.org", "head, head",
        "n1 ibp59s0, n1",
    "nvidia-dgx mlx5_2, nvidia-dgx", "localhost HCA-1,", "HCA-1,", "QLogic Infiniband HCA,",
        "MT4115 ConnectX4 Mellanox Technologies,"
  })
  void anAdapterNamesItsHostOrNone(String description, @Nullable String host) {
    assertThat(Description.ofAdapter(description).map(Description::host).orElse(null))
        .isEqualTo(host);
  }

  @ParameterizedTest
  @CsvSource({
    "MF0;leaf:SX6036/U1, leaf",
    "MF0;core:SX6536/L01/U1, core-L01",
    "rack 3/top, rack 3-top",
    "Quantum Mellanox Technologies,"
  })
  void aSwitchIsNamedByItsDescription(String description, @Nullable String name) {
    assertThat(Description.ofSwitch(description).orElse(null)).isEqualTo(name);
  }

  @Test
  void switchesThatTheUserRenamedAreFoundAgain() throws IOException {
    Found found = read("mixed-ibnetdiscover.txt");
    String text = ProjectFile.print(new Project(found.cluster(), List.of(), folder));
    Path renamed =
        Files.writeString(
            folder.resolve("a.json"),
            text.replace("leaf1", "left").replace("spine", "top").replace("qib0", "card"));
    assertThat(Differences.between(ProjectFile.read(renamed).cluster(), found).all()).isEmpty();
  }

  @Test
  void aDrawnHostKeepsItsCardAndItsIpoib() throws IOException {
    Cluster drawn = Drawings.sixHosts();
    Cluster merged =
        Samples.sound(
            readText(Samples.text("importing/iblinkinfo.txt").replace("node0", "node")).over(drawn),
            folder);
    assertThat(merged.host("node5").orElseThrow().interfaces())
        .isEqualTo(drawn.host("node5").orElseThrow().interfaces());
    assertThat(cables(merged))
        .contains(
            "node1/qib0:1 fabric", "node5/qib0:1 sw2", "node5/eth0 lan", "head/mlx4_0:1 fabric");
  }

  @Test
  void theFirstCablesDoNotCutOffNetworksThatWereDrawnWithoutAny() {
    Cluster drawn = new Cluster(List.of(), Drawings.sixHosts().hosts(), List.of());
    assertThat(cables(Samples.sound(read("iblinkinfo.txt").over(drawn), folder)))
        .contains("head/eth0 lan", "node5/eth1 lan", "node5/qib0:1 fabric");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ibnetdiscover.txt", "iblinkinfo.txt"})
  void aListingPastedFromAMailReadsTheSame(String file) throws IOException {
    String text = Samples.text("importing/" + file).replace("\t", "    ").replace("\n", " \r\n  ");
    assertThat(
            readText(
                    "\uFEFF[root@head ~]# " + file + "\r\nibwarn: [77] mad_rpc: timeout\r\n" + text)
                .cluster())
        .isEqualTo(read(file).cluster());
  }

  @ParameterizedTest
  @ValueSource(strings = {"ibnetdiscover.txt", "iblinkinfo.txt"})
  void aListingCutShortGivesASoundDrawingOrAFinding(String file) throws IOException {
    String text = Samples.text("importing/" + file);
    for (int length = 0; length < text.length(); length += 23) {
      Cluster cluster;
      try {
        cluster = readText(text.substring(0, length)).cluster();
      } catch (FindingException e) {
        assertThat(e).hasMessageContainingAll("listing.txt", "fix:");
        continue;
      }
      Samples.sound(cluster, folder);
    }
  }

  private static Found read(String file) {
    return Importer.read(List.of(Samples.path("importing/" + file)));
  }

  private Found readText(String text) throws IOException {
    return Importer.read(List.of(Files.writeString(folder.resolve("listing.txt"), text)));
  }
}
