package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.engine.run.Channel.STDERR;
import static muster.engine.run.Channel.STDOUT;
import static muster.engine.run.Records.piece;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputQueryTest {
  @TempDir Path state;

  @Test
  void filtersAndSearchesAgreeWithLookingAtEveryLine() throws InterruptedException {
    Random random = new Random(5);
    List<OutputBlock> pieces = new ArrayList<>();
    for (int i = 0; i < 6000; i++) {
      String text = (random.nextInt(400) == 0 ? "Rare " : "usual ") + i + "\n";
      Channel channel = random.nextInt(5) == 0 ? STDERR : STDOUT;
      pieces.add(piece(random.nextInt(4), channel, text.repeat(1 + random.nextInt(3))));
    }
    Run run = recorded(pieces);
    List<OutputLine> all = run.lines(0, 100_000);
    OutputFilter filter =
        OutputFilter.ALL
            .withRanks(Set.of(1, 2))
            .withHosts(Set.of("b"))
            .withChannels(Set.of(STDOUT));
    List<OutputLine> wanted =
        all.stream().filter(line -> line.rank() == 2 && line.channel() == STDOUT).toList();
    OutputQuery query = searched(run, filter);
    assertThat(query.lineCount()).isEqualTo(wanted.size());
    for (int from = 0; from + 90 < wanted.size(); from += 61) {
      assertThat(query.lines(from, 90)).isEqualTo(wanted.subList(from, from + 90));
      int start = from;
      int[] rare = IntStream.range(0, wanted.size()).filter(i -> isRare(wanted.get(i))).toArray();
      assertThat(query.find("rARE", from, true).orElse(-1))
          .isEqualTo(IntStream.of(rare).filter(i -> i >= start).min().orElse(-1));
      assertThat(query.find("rARE", from, false).orElse(-1))
          .isEqualTo(IntStream.of(rare).filter(i -> i <= start).max().orElse(-1));
    }
    assertThat(searched(run, OutputFilter.ALL.withText("RARE")).lines(0, 1000))
        .isNotEmpty()
        .isEqualTo(all.stream().filter(OutputQueryTest::isRare).toList());
  }

  @Test
  void aLongLineIsSearchedAndSavedWhole() throws InterruptedException, IOException {
    String half = "x".repeat((128 << 10) - 3) + "nee";
    String rest = "dle" + "y".repeat(200_000);
    Run run =
        recorded(
            List.of(piece(0, STDOUT, half), piece(1, STDOUT, "short\n"), piece(0, STDOUT, rest)));
    OutputQuery query = searched(run, OutputFilter.ALL.withText("needle"));
    assertThat(query.lines(0, 9)).singleElement().matches(line -> line.text().endsWith("x…"));
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    query.save(saved, true);
    assertThat(saved.toString(UTF_8))
        .isEqualTo("1970-01-01T00:00:01.000Z 0 a stdout: " + half + rest + "\n");
  }

  @Test
  void textIsFoundAsItIsShown() throws InterruptedException {
    Run run = recorded(List.of(piece(0, STDOUT, "\033[31mred\033[0m alert\n10%\r99%\n")));
    assertThat(searched(run, OutputFilter.ALL.withText("red alert")).lineCount()).isOne();
    assertThat(searched(run, OutputFilter.ALL.withText("31m")).lineCount()).isZero();
    assertThat(searched(run, OutputFilter.ALL.withText("10%")).lineCount()).isZero();
  }

  @Test
  void aPromptIsOnShowUntilItsLineEndsAndAQueryThenFindsIt() throws InterruptedException {
    RunRecord run = Records.open(state, "-H a true");
    OutputQuery query = new OutputQuery(run, OutputFilter.ALL.withText("name"));
    OutputPipeline pipeline = new OutputPipeline(run, _ -> {});
    pipeline.add(piece(0, STDOUT, "Name? "), () -> {});
    await().until(() -> !run.unfinishedLines().isEmpty());
    assertThat(run.unfinishedLines().getFirst().text()).isEqualTo("Name? ");
    pipeline.add(piece(0, STDOUT, "ok\n"), () -> {});
    await().until(() -> query.searchOn() && query.lineCount() == 1);
    assertThat(run.unfinishedLines()).isEmpty();
    pipeline.finish();
    Records.finish(run);
  }

  private static boolean isRare(OutputLine line) {
    return line.text().startsWith("Rare");
  }

  private Run recorded(List<OutputBlock> pieces) throws InterruptedException {
    RunRecord record = Records.open(state, "-H a:2,b:2 true");
    Records.print(record, pieces);
    return RecordedRun.open(Records.finish(record));
  }

  private static OutputQuery searched(Run run, OutputFilter filter) {
    OutputQuery query = new OutputQuery(run, filter);
    while (!query.searchOn()) Thread.onSpinWait();
    return query;
  }
}
