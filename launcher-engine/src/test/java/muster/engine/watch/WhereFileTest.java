package muster.engine.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Outstanding.Kind;
import muster.runtime.watch.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhereFileTest {
  @TempDir Path folder;

  @Test
  void whereaboutsReadBackAsTheyWereWritten() throws IOException {
    Position receiving =
        new Position(
            List.of(List.of("recv", "step", "main"), List.of("helper")),
            List.of(
                new Outstanding(Kind.RECEIVE, 1, 0, 7, 4),
                new Outstanding(Kind.UNMATCHED, 1, 0, 8, 4)));
    Position solving = new Position(List.of(List.of("solve", "main")), List.of());
    var found = Whereabouts.of(new TreeMap<>(Map.of(0, receiving, 1, solving, 3, solving)), 6);

    WhereFile.write(folder, found);

    assertThat(WhereFile.read(folder).text())
        .isEqualTo(found.text())
        .contains("ranks 0-1,3:", "with tag 8", "no answer from ranks 2,4-5");
  }

  @Test
  void aDamagedFileCostsOnlyTheStacks() throws Exception {
    Files.writeString(folder.resolve("where.tsv"), "frame\t5\t0\tmain\n");
    var watch = new Watch(2);
    watch.load(folder, () -> false);

    assertThat(watch.whereIsEveryone().silent()).containsExactly(0, 1);
  }
}
