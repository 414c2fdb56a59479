package muster.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import muster.engine.run.OutputLine.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShownLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          10%<20%<done           | done
          loading...<ok          | okading...
          loading...<^[Kok       | ok
          loading^[2K<ok<        | ok
          ^[1;31mred^[m, plain   | red, plain
          ^]0;a title^\\text     | text
          ^[?25lhidden^(B cursor | hidden cursor
          cut short^             | cut short
          """)
  void returnsAndEscapesActAsOnATerminal(String raw, String shown) {
    assertThat(shown(raw.replace('<', '\r').replace('^', '\033')).text()).isEqualTo(shown);
  }

  @Test
  void coloursBecomeStyles() {
    assertThat(shown("a\033[1;31mb\033[22;92mc\033[38;5;4md\033[38;2;1;1;1me").styles())
        .containsExactly(
            new Style(1, 2, 1, true), new Style(2, 3, 10, false), new Style(3, 4, 4, false));
  }

  @Test
  void bytesThatAreNotUtf8AreMarked() {
    ByteBuffer bytes = ByteBuffer.wrap(new byte[] {'a', (byte) 0xFF, 0, 'b', '\n'});
    assertThat(ShownLine.of(new OutputBlock(0, Channel.STDOUT, 0, bytes)).text()).isEqualTo("a�b");
  }

  @Test
  void aProgressBarThatRunsForDaysKeepsShowingItsLatestState() {
    List<OutputBlock> lines = new ArrayList<>();
    LineAssembler assembler = new LineAssembler(lines::add);
    for (int step = 10_000; step < 12_000; step++) {
      assembler.add(Blocks.of(0, "\r" + "=".repeat(100) + step), step);
      OutputBlock soFar = assembler.unfinishedSince(step);
      assertThat(ShownLine.of(soFar == null ? lines.getLast() : soFar).text()).endsWith("=" + step);
    }
  }

  private static OutputLine shown(String raw) {
    return ShownLine.of(Blocks.of(0, raw + "\n"));
  }
}
