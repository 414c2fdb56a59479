package muster.engine.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassFolderTest {
  private static final Path ELSEWHERE = Path.of("/elsewhere");
  private static final List<String> CODE =
      List.of("Main.class", "p/A.class", "META-INF/services/s");

  @TempDir Path folder;
  @TempDir Path copy;
  private final List<Finding> notes = new ArrayList<>();

  @BeforeEach
  void fill() throws IOException {
    for (String name : CODE) create(name);
    create("input.txt");
  }

  @Test
  void aFileThatIsStillBeingWrittenGoesAsItWas() throws IOException {
    Path sent = ClassFolder.forSending(folder, ELSEWHERE, () -> copy, notes::add);
    Files.writeString(folder.resolve("input.txt"), "later");
    assertThat(sent.resolve("input.txt")).isEmptyFile();
  }

  @Test
  void aFolderOfCodeGoesAsItIs() throws IOException {
    Files.delete(folder.resolve("input.txt"));
    assertThat(ClassFolder.forSending(folder, ELSEWHERE, () -> copy, notes::add)).isEqualTo(folder);
    assertThat(notes).isEmpty();
  }

  @Test
  void hiddenFilesAndBrokenLinksStayBehind() throws IOException {
    create(".ssh/id_ed25519");
    create(".env");
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Files.createSymbolicLink(folder.resolve("broken"), ELSEWHERE);
    assertThat(sent(ELSEWHERE)).hasSize(4).containsAll(CODE).contains("input.txt");
  }

  @Test
  void ofAHomeFolderOnlyCodeGoes() throws IOException {
    create("old-build/B.class");
    assertThat(sent(folder)).containsExactlyInAnyOrderElementsOf(CODE);
    assertThat(notes).extracting(Finding::id).containsExactly("large-class-path");
  }

  @Test
  void ofAFolderFullOfDataOnlyCodeGoes() throws IOException {
    try (RandomAccessFile data = new RandomAccessFile(create("big.dat").toFile(), "rw")) {
      data.setLength(1L << 30);
    }
    assertThat(sent(ELSEWHERE)).containsExactlyInAnyOrderElementsOf(CODE);
  }

  private List<String> sent(Path home) throws IOException {
    Path sent = ClassFolder.forSending(folder, home, () -> copy, notes::add);
    try (Stream<Path> files = Files.walk(sent)) {
      return files.filter(Files::isRegularFile).map(f -> sent.relativize(f).toString()).toList();
    }
  }

  private Path create(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.createFile(folder.resolve(name));
  }
}
