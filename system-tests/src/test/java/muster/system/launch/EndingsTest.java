package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndingsTest extends Launches {
  @ParameterizedTest
  @CsvSource({
    "abort-42, 42, abort",
    "abort-0, 1, abort",
    "exit-7, 7, exit",
    "exit-0, 1, no-finalize",
    "kill, 137, signal"
  })
  void theFirstFailureSetsTheVerdictNotThePeersThatLoseIt(String how, int status, String id) {
    Result result = run("$RUN -np 3 --mca btl self,tcp $S " + how);
    assertThat(result.err()).startsWith("error[" + id + "]: rank 1 on ").containsOnlyOnce("error[");
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).isEqualTo("last words");
  }

  @Test
  void aRankThatSkipsInitDoesNotLeaveTheOthersWaiting() {
    Result result = run("$RUN -np 3 $S skip-init");
    assertThat(result.err()).startsWith("error[no-init]: rank 1 on ");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void differentExceptionsStayApartAndShowOnlyTheProgramsFrames() {
    Result result = run("$RUN -np 6 $S throw-early");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .containsPattern("ranks 1-5 on .*:\njava.lang.IllegalStateException: early\n\tat ")
        .containsPattern("rank 0 on .*:\njava.lang.ArithmeticException: only here\n\tat ")
        .doesNotContain("RankMain", "reflect");
  }

  @Test
  void ctrlCStopsTheJobAndBlamesNobody() {
    // As a terminal does, signal a whole process group, in which SIGINT is not ignored.
    Command job = start("exec setsid env --default-signal=INT $RUN -np 2 $S wait");
    signal("INT", -job.awaitOutput("waiting").process().pid());
    Result result = job.finish();
    assertThat(result.status()).isEqualTo(130);
    assertThat(result.err()).isEqualTo("note[stopped]: the job was stopped\n");
  }

  @Test
  void aRankThatIgnoresSigtermIsKilled() {
    Command job = start("exec $RUN -np 1 sh -c 'trap \"\" TERM; echo waiting; sleep 600'");
    signal("TERM", job.awaitOutput("waiting").process().pid());
    assertThat(job.finish().status()).isEqualTo(143);
    assertThat(record().resolve("events.jsonl")).content().contains("\"id\":\"stopped\"");
  }

  @Test
  void aKilledLauncherLeavesNothingButItsRecord() {
    Command job = start("exec $RUN -np 2 $S wait");
    signal("KILL", job.awaitOutput("waiting").process().pid());
    assertThat(job.finish().status()).isEqualTo(137);
    assertThat(record().resolve("events.jsonl")).content().contains("\"state\":\"running\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$S wait-before-init", "sh -c 'echo waiting; sleep 600'"})
  void aKilledAgentIsALostHostAndIsClearedUpAfter(String program) {
    Command job = start("exec $RUN -np 2 " + program).awaitOutput("waiting");
    job.process().children().forEach(ProcessHandle::destroyForcibly);
    Result result = job.finish();
    assertThat(result.err()).startsWith("error[host-lost]");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aJavaRankHaltsByItselfWhenLauncherAndAgentAreBothKilled() {
    Command job = start("exec $RUN -np 1 $S sleep").awaitOutput("waiting");
    ProcessHandle agent = job.process().children().findFirst().orElseThrow();
    signal("STOP", agent.pid());
    signal("KILL", job.process().pid());
    agent.destroyForcibly();
    assertThat(job.finish().status()).isEqualTo(137);
    lab.assertNothingLeft();
  }
}
