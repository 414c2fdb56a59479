package muster.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LinePrinterTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  @Test
  void aMissingNewlineIsAddedOnlyToKeepRanksApart() throws IOException {
    LinePrinter printer = new LinePrinter(out, false);
    printer.print(Blocks.of(0, "a"));
    printer.print(Blocks.of(1, "b"));
    assertThat(out).hasToString("a\nb");
  }

  @Test
  void eachLineIsTaggedOnceHoweverLong() throws IOException {
    LinePrinter printer = new LinePrinter(out, true);
    printer.print(Blocks.of(3, "a\nlo"));
    printer.print(Blocks.of(3, "ng\n\n"));
    assertThat(out).hasToString("[1,3]<stdout>:a\n[1,3]<stdout>:long\n[1,3]<stdout>:\n");
  }

  @Test
  void aPromptIsNotPrintedAgainWhenItsLineEnds() throws IOException {
    LinePrinter printer = new LinePrinter(out, false);
    printer.printAhead(Blocks.of(0, "n? "));
    printer.printAhead(Blocks.of(0, "n? m? "));
    printer.print(Blocks.of(0, "n? m? ok\n"));
    assertThat(out).hasToString("n? m? ok\n");
  }

  @Test
  void anInterruptedPromptComesAgainAsAWholeLine() throws IOException {
    LinePrinter printer = new LinePrinter(out, false);
    printer.printAhead(Blocks.of(0, "n? "));
    printer.print(Blocks.of(1, "hello\n"));
    printer.print(Blocks.of(0, "n? ok\n"));
    assertThat(out).hasToString("n? \nhello\nn? ok\n");
  }
}
