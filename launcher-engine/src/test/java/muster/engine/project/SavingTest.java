package muster.engine.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import muster.engine.Drawings;
import muster.engine.Samples;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.project.Arrangement.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
  private static final String EVERY_FIELD = Samples.text("project/every-field.muster.json");

  @TempDir Path folder;

  @Test
  void everyFieldSurvivesASave() throws IOException {
    assertThat(saved(read(EVERY_FIELD))).isEqualTo(EVERY_FIELD);
  }

  @Test
  void movingAHostOrChangingItsSlotsChangesOneLine() throws IOException {
    Project project = read(EVERY_FIELD);
    Map<String, Position> positions = new HashMap<>(project.arrangement().positions());
    positions.put("node1", new Position(8, 216));
    assertThat(saved(project.withArrangement(project.arrangement().withPositions(positions))))
        .isEqualTo(EVERY_FIELD.replace("\"x\": 0, \"y\": 200", "\"x\": 8, \"y\": 216"));
    Cluster cluster = project.cluster();
    List<Host> hosts = List.of(cluster.hosts().getFirst().withSlots(64), cluster.hosts().getLast());
    assertThat(saved(project.withCluster(new Cluster(cluster.switches(), hosts, cluster.cables()))))
        .isEqualTo(EVERY_FIELD.replace("\"slots\": 2", "\"slots\": 64"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"version\": 2}",
        "{\"version\": 1, \"racks\": []}",
        "{\"version\": 1, \"hosts\": [{\"name\": \"a\", \"gpus\": 4}]}"
      })
  void aNewerMustersFileIsNeverReplaced(String newer) throws IOException {
    Project project = read(EVERY_FIELD);
    Files.writeString(file(), newer);
    assertThatThrownBy(() -> saved(project))
        .hasMessageContainingAll("newer-project", "another name");
    assertThat(file()).hasContent(newer);
  }

  @Test
  void aFileThatIsMerelyBrokenCanBeReplaced() throws IOException {
    Project project = read(EVERY_FIELD);
    Files.writeString(file(), "{\"version\": 1, \"hos");
    assertThat(saved(project)).isEqualTo(ProjectFile.print(project));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "parent": "bond0"  | "parent": "br0"   | 17 | bond0.7 of node1 rides on itself
          "parent": "bond0", | ''                | 17 | has no "parent"
          "2.5G"             | "fast"            | 15 | give a rate such as
          "over": "bond0"    | "over": "bond1"   | 24 | write bond0
          node1/eth0         | node1/docker0     | 35 | takes a cable
          node1/eth0         | node1/rxe0:1      | 35 | takes a cable
          """)
  void aFaultInWhatRidesOnWhatIsNamedWithItsLine(
      String sound, String broken, int line, String cause) {
    assertThatThrownBy(() -> read(EVERY_FIELD.replace(sound, broken)))
        .hasMessageContainingAll("line " + line + ":", cause);
  }

  @Test
  void bridgesVlansAndSoftRoceAreOnTheNetworkOfWhatTheyRideOn() throws IOException {
    Cluster cluster = read(EVERY_FIELD).cluster();
    Host host = cluster.hosts().getFirst();
    Networks networks = Networks.of(cluster);
    assertThat(networks.of(host, host.findInterface("br0").orElseThrow()).map(Network::name))
        .hasValue("lan");
    assertThat(networks.of(host, host.adapters().getLast(), 1).map(Network::name)).hasValue("lan");
    assertThat(networks.of(host, host.findInterface("docker0").orElseThrow())).isEmpty();
  }

  @Test
  void tenThousandHostsOpenAsTheyWereSaved() {
    Host model = Drawings.sixHosts().hosts().getLast();
    List<Host> hosts = IntStream.range(0, 10_000).mapToObj(n -> model.withName("n" + n)).toList();
    List<Cable> cables =
        hosts.stream().map(host -> Cable.between(host.name() + "/eth0", "lan")).toList();
    Samples.sound(new Cluster(Drawings.sixHosts().switches(), hosts, cables), folder);
  }

  private Path file() {
    return folder.resolve("a.muster.json");
  }

  private Project read(String text) throws IOException {
    return ProjectFile.read(Files.writeString(file(), text));
  }

  private String saved(Project project) throws IOException {
    ProjectFile.write(project, file());
    return Files.readString(file());
  }
}
