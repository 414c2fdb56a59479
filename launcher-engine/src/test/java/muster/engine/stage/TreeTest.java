package muster.engine.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeTest {
  @TempDir Path folder;

  @Test
  void theHashFollowsContentNamesAndExecutableBitsButNotTimes() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "one");
    List<Entry> entries = new ArrayList<>(List.of(Tree.list(folder).hash()));
    assertThat(file.toFile().setLastModified(0)).isTrue();
    assertThat(Tree.list(folder).hash()).isEqualTo(entries.getFirst());

    Files.writeString(file, "two");
    entries.add(Tree.list(folder).hash());
    assertThat(file.toFile().setExecutable(true)).isTrue();
    entries.add(Tree.list(folder).hash());
    Files.move(file, folder.resolve("b"));
    entries.add(Tree.list(folder).hash());
    assertThat(entries).doesNotHaveDuplicates();
  }

  @Test
  void whatCannotBeSentIsNamed() throws IOException {
    assertThatThrownBy(() -> Tree.list(folder.resolve("gone")))
        .hasMessageContaining("gone does not exist");
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    assertThatThrownBy(() -> Tree.list(folder)).hasMessageContaining("loop is a link");
  }

  @Test
  void tooMuchIsRefusedWithoutBeingRead() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
      sparse.setLength(Tree.MAX_BYTES + 1);
    }
    assertThatThrownBy(() -> Tree.list(folder)).hasMessageContaining("too large");
  }
}
