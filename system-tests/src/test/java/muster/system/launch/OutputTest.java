package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;

class OutputTest extends Launches {
  @Test
  void linesFromManyRanksAreWholeCompleteAndInOrder() {
    String script =
        """
        $RUN -np 8 sh -c 'seq -f "$OMPI_COMM_WORLD_RANK %g of a line that pipes will cut" 50000' |
          awk 'NF != 9 || $2 != ++seen[$1] { bad++ } END { print NR, bad + 0 }'
        """;
    assertThat(lines(script)).containsExactly("400000 0");
  }

  @Test
  void veryLongLinesAreNotMixed() {
    String script =
        """
        $RUN -np 2 sh -c 'head -c 20000000 /dev/zero | tr "\\0" $OMPI_COMM_WORLD_RANK; echo' | tr -s 01
        """;
    assertThat(lines(script)).containsExactlyInAnyOrder("0", "1");
  }

  @Test
  void binaryDataPassesThroughUnchanged() {
    String script = "head -c 3000000 /dev/urandom >in; $RUN -np 2 cat <in | cmp - in && echo same";
    assertThat(lines(script)).containsExactly("same");
  }

  @Test
  void tagsNameTheRankAndTheStream() {
    Result result = run("$RUN -np 2 --tag-output sh -c 'echo out; echo err >&2'").succeeded();
    assertThat(result.out().lines())
        .containsExactlyInAnyOrder("[1,0]<stdout>:out", "[1,1]<stdout>:out");
    assertThat(result.err().lines())
        .containsExactlyInAnyOrder("[1,0]<stderr>:err", "[1,1]<stderr>:err");
  }

  @Test
  void aPromptIsSeenBeforeItIsAnswered() throws IOException {
    Command job = start("$RUN -np 1 sh -c 'printf \"name? \"; read n; echo hello $n'");
    Result result = job.awaitOutput("name? ").type("you\n").finish();
    assertThat(result.out()).isEqualTo("name? hello you\n");
  }

  @Test
  void aTraceThatEveryRankPrintsIsShownOnceAndRecordedInFull() {
    assertThat(run("$RUN -np 3 $S print-trace").succeeded().err())
        .startsWith("ranks 0-2 on ")
        .containsOnlyOnce("java.io.IOException");
    assertThat(record().resolve("output.bin"))
        .content()
        .contains("retrying 0", "retrying 1", "retrying 2");
  }

  @Test
  void aReaderThatLeavesEndsTheJobQuietly() {
    Result result = run("$RUN -np 2 yes | head -1");
    assertThat(result).isEqualTo(new Result(141, "y\n", ""));
  }

  @Test
  void outputThatCannotBeWrittenIsAFailure() {
    Result result = run("$RUN -np 1 echo result >/dev/full");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).startsWith("error[output-failed]");
  }

  @Test
  void aStalledReaderSlowsTheRanksButNotTheirEnd() throws IOException {
    Command job =
        start(
            """
            $RUN -np 2 --timeout 2 sh -c 'trap "touch ended" TERM; yes & wait' |
              { until [ -e go ]; do sleep 0.1; done; wc -c; }
            """);
    await().atMost(Duration.ofSeconds(60)).until(() -> Files.exists(folder.resolve("ended")));
    Files.createFile(folder.resolve("go"));
    Result result = job.finish();
    assertThat(Long.parseLong(result.out().strip())).isLessThan(4 << 20);
    assertThat(result.status()).isEqualTo(110);
    assertThat(result.err()).contains("error[timeout]");
  }

  @Test
  void aJobRunsEvenIfItCannotBeRecorded() {
    Result result = run("XDG_STATE_HOME=/dev/null $RUN -np 1 echo fine").succeeded();
    assertThat(result.out()).isEqualTo("fine\n");
    assertThat(result.err()).startsWith("warning[no-record]");
  }

  @Test
  void outputThatAScriptPassesThroughAFilterIsComplete() {
    String script =
        """
        $RUN -np 1 bash -c 'echo ready; until [ -e go ]; do sleep 0.02; done; exec > >(tac); seq 30000' |
          { read -r; touch go; wc -l; }
        """;
    assertThat(lines(script)).containsExactly("30000");
  }

  @Test
  void aCountOfRepeatedTracesSaysWhereToFindEach() {
    Result result =
        run("$RUN -np 1 sh -c 'printf \"a.Bad: %s\\\\n\\\\tat M.f(M)\\\\n\" 17 99 >&2'");
    assertThat(result.succeeded().err()).contains("2 times", "each is in " + record());
  }
}
