package muster.engine.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import muster.engine.Drawings;
import muster.engine.check.FindingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFileTest {
  private static final String SOUND =
      """
      {
        "version": 1,
        "switches": [
          {"name": "lan", "kind": "ethernet"}
        ],
        "hosts": [
          {
            "name": "node1",
            "slots": 2,
            "ssh": {"address": "n1.lab", "user": "me", "port": 2222, "key": "keys/id", "jump": "gate"},
            "java": "/opt/jdk/bin/java",
            "interfaces": [
              {"name": "eth0", "mtu": 9000},
              {"name": "bond0", "addresses": ["10.0.0.1/24", "fd00::1/64"], "members": ["eth0"], "mode": "802.3ad"},
              {"name": "ib0", "port": "qib0:1"}
            ],
            "adapters": [
              {"name": "qib0", "kind": "infiniband", "driver": "qib", "model": "QLE7340", "ports": 1}
            ]
          },
          {"name": "node2"}
        ],
        "cables": [
          ["node1/eth0", "lan"]
        ],
        "jobs": [
          {
            "name": "größe",
            "command": ["app.jar", "a \\"b\\"\\n", "\\udcff"],
            "ranks": 2,
            "hosts": ["node[1-2]"],
            "hostfile": "nodes",
            "mapBy": "node",
            "bindTo": "core",
            "oversubscribe": true,
            "parameters": {"pml": "ob1", "btl": "tcp"},
            "environment": {"A": "1"},
            "forwardVariables": ["PATH"],
            "workingFolder": "data",
            "tagOutput": true,
            "timeoutSeconds": 60,
            "target": "openmpi-4.1"
          }
        ]
      }
      """;

  @TempDir Path folder;

  @Test
  void everyFieldSurvivesAndTheTextStaysTheSame() throws IOException {
    Project project = read(SOUND);
    assertThat(project.cluster().hosts().getFirst().login().key())
        .isEqualTo(folder.resolve("keys/id").toString());
    assertThat(written(project)).isEqualTo(SOUND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"six-hosts", "this-computer"})
  void theExamplesAreAsMusterWouldSaveThem(String name) throws IOException {
    String text = Files.readString(Drawings.EXAMPLES.resolve(name + ProjectFile.EXTENSION));
    assertThat(written(read(text))).isEqualTo(text);
  }

  @Test
  void aFileSavedOnWindowsReadsTheSame() throws IOException {
    assertThat(read("\uFEFF" + SOUND.replace("\n", "\r\n").replace("ethernet", "Ethernet")))
        .isEqualTo(read(SOUND));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "slots"          | "slot"                 | 9  | write slots
          "user"           | "password"             | 10 | "password" is not a field of ssh
          "slots": 2       | "slots": "2"           | 9  | give a whole number
          "slots": 2       | "slots": 2.5           | 9  | give a whole number
          "slots": 2,      | "slots": 2             | 10 | comma
          "slots": 2       | "slots": 2, "slots": 3 | 9  | "slots" is given twice
          "version": 1,    | // mine                | 2  | no comments
          "version": 1,    | ''                     | 1  | has no "version"
          "ethernet"       | "ethernte"             | 4  | write ethernet
          "node2"}         | "NODE1"}               | 21 | two hosts or switches
          "node2"}         | "-oProxyCommand=x"}    | 21 | not a host name
          "gate"           | "gate;id"              | 10 | not a user or a jump host
          "ib0"            | "eth0"                 | 15 | two interfaces of node1
          10.0.0.1/24      | 10.0.0.1               | 14 | prefix length
          ["eth0"]         | ["eht0"]               | 14 | write eth0
          ["eth0"]         | ["bond0"]              | 14 | not a plain interface
          ["eth0"]         | ["eth0", "eth0"]       | 14 | member twice
          qib0:1           | qib0:2                 | 15 | write qib0:1
          node1/eth0       | node1/bond0            | 24 | takes a cable
          node1/eth0       | node1/qib0:1           | 24 | is InfiniBand, but lan is Ethernet
          node1/eth0       | node1                  | 24 | names no port
          "lan"]           | "lna"]                 | 24 | write lan
          "lan"]           | "lan"], ["lan", "node1/eth0"] | 24 | two cables
          "mapBy"          | "map-by"               | 33 | write mapBy
          """)
  void aFaultIsNamedWithItsLine(String sound, String broken, int line, String cause) {
    assertThatThrownBy(() -> read(SOUND.replace(sound, broken)))
        .isInstanceOf(FindingException.class)
        .hasMessageContainingAll("a.muster.json line " + line + ":", cause);
  }

  @Test
  void aNewerVersionIsRefusedBeforeItsFieldsAre() {
    assertThatThrownBy(() -> read("{\"racks\": [], \"version\": 2}"))
        .hasMessageContainingAll("newer-project", "newer Muster");
  }

  @Test
  void whatIsNotAProjectIsRefused() {
    assertThatThrownBy(() -> read("")).hasMessageContaining("empty");
    assertThatThrownBy(() -> read("[]")).hasMessageContaining("cannot be a list");
    assertThatThrownBy(() -> read(SOUND + SOUND)).hasMessageContaining("more follows");
    assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("nesting");
  }

  @Test
  void aFileCutShortAnywhereGetsAFinding() {
    for (int length = 0; length < SOUND.length() - 1; length++) {
      String cut = SOUND.substring(0, length);
      assertThatThrownBy(() -> read(cut)).isInstanceOf(FindingException.class);
    }
  }

  @Test
  void savingKeepsLinksAndPermissionsAndLeavesNothingElse() throws IOException {
    Project project = read(SOUND);
    Path real = Files.writeString(folder.resolve("a.muster.json"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.muster.json"), real);
    ProjectFile.write(project, link);
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(real)).isEqualTo(SOUND);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void aProjectThatCouldNotBeReadBackLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a.muster.json"), SOUND);
    Project dangling =
        new Project(new Drawings().cable("a/eth0", "lan").cluster(), List.of(), folder);
    assertThatThrownBy(() -> ProjectFile.write(dangling, file))
        .isInstanceOf(FindingException.class);
    assertThat(Files.readString(file)).isEqualTo(SOUND);
  }

  private Project read(String text) throws IOException {
    return ProjectFile.read(Files.writeString(folder.resolve("a.muster.json"), text));
  }

  private String written(Project project) throws IOException {
    Path file = folder.resolve("b.muster.json");
    ProjectFile.write(project, file);
    return Files.readString(file);
  }
}
