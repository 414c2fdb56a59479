package muster.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples as they ship, run by the built product. */
class ExamplesTest {
  private static final String EXAMPLES = System.getProperty("muster.home") + "/examples/";

  @RegisterExtension final Lab lab = new Lab();

  @ParameterizedTest
  @CsvSource({
    "hello, Hello from rank 3 of 4",
    "ring, the token holds 10000:",
    "average, The average of 400000 numbers",
    "ping-pong, 4194304"
  })
  void theSavedJobsRunOnThisComputer(String job, String printed) {
    Result result = saved("this-computer", job).succeeded();
    assertThat(result.out()).contains(printed, ": correct");
    assertThat(result.err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "ConjugateGradient, 1, 40",
    "ConjugateGradient, 3, 40",
    "ConjugateGradient, 5, 3",
    "Ring, 1, 10"
  })
  void anyNumberOfRanksGetsTheRightAnswer(String example, String ranks, String size) {
    Result result =
        Command.muster(
            "run",
            "--oversubscribe",
            "-np",
            ranks,
            "java",
            "-cp",
            EXAMPLES + "muster-examples.jar",
            "muster.examples." + example,
            size);
    assertThat(result.succeeded().out()).contains(": correct");
  }

  @Test
  void conjugateGradientConvergesOverTheChosenNetwork() {
    long before = lab.sentBytes("node2", "ib0");
    assertThat(saved("six-hosts", "conjugate-gradient").succeeded().out())
        .contains("on 8 ranks")
        .containsPattern("residual \\d\\.\\d\\de-09, error .*: correct");
    // Two halo rows of 600 doubles in each of more than 1,000 iterations.
    assertThat(lab.sentBytes("node2", "ib0") - before).isGreaterThan(2 * 4800 * 1000);
  }

  @Test
  void theTraceThatEveryRankThrowsIsPrintedOnce() {
    Result result = saved("six-hosts", "every-rank-throws");
    assertThat(result.status()).isOne();
    assertThat(result.err())
        .contains("0-7", "node[1-4]")
        .containsOnlyOnce("\tat muster.examples.EveryRankThrows.loadMesh");
  }

  @Test
  void optionsOverrideASavedJob() {
    assertThat(saved("this-computer", "hello", "-np", "1").succeeded().out())
        .contains("rank 0 of 1");
  }

  private static Result saved(String project, String job, String... options) {
    Stream<String> words =
        Stream.of("run", "--cluster", EXAMPLES + project + ".muster.json", "--job", job);
    return Command.muster(Stream.concat(words, Stream.of(options)).toArray(String[]::new));
  }
}
