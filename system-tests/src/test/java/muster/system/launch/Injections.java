package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.AfterEach;

/** Launches {@link Faults}, and holds each job to the time in which Muster promises a verdict. */
abstract class Injections extends Launches {
  static final Duration PROMPTLY = Duration.ofSeconds(10);

  /** A rank's process and its agent's, which the lab's hosts all number alike. */
  record Pids(long rank, long agent) {}

  @AfterEach
  void onlySshdListens() {
    lab.assertNothingLeft();
    for (String node : Lab.NODES) {
      assertThat(lab.on(node, "ss -Hltn 'sport != 22'")).as(node).isEmpty();
    }
  }

  /** Starts a job, and waits until ranks 0 and 1 are through MPI.Init. */
  Command running(String options, String mode) {
    return start("exec $RUN " + options + " $F " + mode)
        .awaitOutput("rank 0 is")
        .awaitOutput("rank 1 is");
  }

  static Pids pids(Command job, int rank) {
    Matcher line =
        Pattern.compile("rank " + rank + " is (\\d+) under (\\d+)").matcher(job.printed());
    assertThat(line.find()).isTrue();
    return new Pids(Long.parseLong(line.group(1)), Long.parseLong(line.group(2)));
  }

  /** The job must end by itself, with its input still open. */
  static Result endBy(Instant deadline, Command job) throws InterruptedException {
    assertThat(job.process().waitFor(Duration.between(Instant.now(), deadline)))
        .as("ends in time, after:%n%s", job.printed())
        .isTrue();
    return job.finish();
  }

  static Result endPromptly(Command job) throws InterruptedException {
    return endBy(Instant.now().plus(PROMPTLY), job);
  }

  /** The verdict is the only error, and says what to try. */
  static void assertVerdict(Result result, int status, String start) {
    assertThat(result.err()).contains(start, "\n  fix: ").containsOnlyOnce("error[");
    assertThat(result.status()).isEqualTo(status);
  }
}
