package muster.system.discover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.engine.project.ProjectFile;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code muster import} and {@code muster hostfile}, as a shell sees them. */
class ImportTest {
  @RegisterExtension final Lab lab = new Lab();

  @TempDir Path folder;

  @Test
  void aPipeBecomesAProjectAndTheProjectAHostfile() throws IOException {
    Result imported =
        new Command(Command.musterWith("import", "-"))
            .type("NodeName=node[1-2] CPUs=4\n")
            .finish()
            .succeeded();
    Path file = Files.writeString(folder.resolve("a.muster.json"), imported.out());
    assertThat(Command.muster("hostfile", file.toString()).succeeded().out())
        .isEqualTo("node1 slots=4\nnode2 slots=4\n");
  }

  @Test
  void aFileIsReplacedOnlyByAMergeIntoIt() throws IOException {
    String hosts = Files.writeString(folder.resolve("hosts"), "node2\n").toString();
    Path file =
        Files.writeString(
            folder.resolve("a.muster.json"),
            "{\"version\": 1, \"hosts\": [{\"name\": \"node1\"}]}");
    Result refused = Command.muster("import", hosts, "-o", file.toString());
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("would be lost");
    Command.muster("import", hosts, "--cluster=" + file, "-o", file.toString()).succeeded();
    assertThat(ProjectFile.read(file).cluster().hostsByName()).containsOnlyKeys("node1", "node2");
  }

  @ParameterizedTest
  @CsvSource({
    "import, needs a file",
    "import /no/such, no such file",
    "import a --clustre b, write --cluster",
    "discover, no host is named"
  })
  void aMistakePrintsNoProject(String line, String cause) {
    Result result = Command.muster(line.split(" ", -1));
    assertThat(result.err()).contains(cause);
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(2);
  }
}
