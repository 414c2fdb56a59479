package muster.app.window.runs.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import muster.engine.run.Channel;
import muster.engine.run.OutputLine;
import muster.engine.run.OutputLine.Style;
import org.junit.jupiter.api.Test;

class PieceTest {
  @Test
  void coloursAndMatchesKeepTheirPlacesThroughTabsAndScrolling() {
    var brightRed = new Style(3, 9, 9, true);
    var line =
        new OutputLine(0, Channel.STDOUT, Instant.EPOCH, "ab\tFAILED twice", List.of(brightRed));

    assertThat(Piece.of(line, "led", 1, 16))
        .containsExactly(
            new Piece("b      ", -1, false, false),
            new Piece("FAI", 1, true, false),
            new Piece("LED", 1, true, true),
            new Piece(" tw", -1, false, false));
  }
}
