package muster.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LineAssemblerTest {
  @Property(seed = "1", tries = 200)
  void howeverAStreamIsCutItLeavesInWholeLines(
      @ForAll List<@Chars({'a', '\r', '\n'}) @StringLength(min = 1, max = 9) String> pieces) {
    List<String> blocks = new ArrayList<>();
    LineAssembler assembler = new LineAssembler(block -> blocks.add(Blocks.text(block)));
    pieces.forEach(piece -> assembler.add(Blocks.of(0, piece), 0));
    assertThat(blocks).allMatch(block -> block.endsWith("\n"));
    assembler.flush();
    assertThat(String.join("", blocks)).isEqualTo(String.join("", pieces));
  }

  @Test
  void aLongLineWaitsForItsEndAndLeavesInSmallBlocks() {
    List<String> blocks = new ArrayList<>();
    LineAssembler assembler = new LineAssembler(block -> blocks.add(Blocks.text(block)));
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < 50; i++) {
      String piece = Integer.toString(i % 10).repeat(50_000);
      line.append(piece);
      assembler.add(Blocks.of(0, piece), 0);
    }
    assertThat(blocks).isEmpty();
    assembler.add(Blocks.of(0, "\n"), 0);
    assertThat(String.join("", blocks)).isEqualTo(line + "\n");
    assertThat(blocks).allMatch(block -> block.length() < 200_000);
  }

  @Test
  void aPromptIsAnnouncedOnceItHasWaited() {
    LineAssembler assembler = new LineAssembler(_ -> {});
    assembler.add(Blocks.of(0, "done\nn? "), 100);
    assertThat(assembler.unfinishedSince(99)).isNull();
    assertThat(Blocks.text(assembler.unfinishedSince(100))).isEqualTo("n? ");
    assertThat(assembler.unfinishedSince(200)).isNull();
  }
}
