package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest extends Injections {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          exit 137           | 137 | exit          | exited with status 137 | Faults.fail(Faults.java:
          shell 'kill $PPID' | 143 | signal        | was killed by SIGTERM  | who sent it
          hoard              | 1   | out-of-memory | ran out of memory      | -Xmx
          absent             | 1   | missing-class | cannot find the class muster.system.launch.Faults$Absent | -cp
          """)
  void eachKindHasItsOwnVerdictAndAdvice(
      String mode, int status, String id, String fact, String advice) {
    Result result = run("$RUN -np 2 -x JDK_JAVA_OPTIONS=-Xmx32m $F " + mode);
    assertVerdict(result, status, "error[" + id + "]: rank 1 on head " + fact);
    assertThat(result.err().lines().filter(line -> line.startsWith("  fix: ")))
        .singleElement()
        .asString()
        .contains(advice);
  }

  @Test
  void aClassFromANewerJavaIsNamed() throws IOException {
    Path file = copyClass(Faults.Absent.class);
    byte[] bytes = Files.readAllBytes(file);
    bytes[7] = 99;
    Files.write(file, bytes);
    String verdict = "error[class-version]: rank 1 on head cannot load " + Faults.class.getName();
    assertVerdict(run("$RUN -np 2 $F absent"), 1, verdict);
  }

  @Test
  void aCrashedJvmsReportIsFetchedIntoTheRecord() {
    lab.afterTest(() -> lab.on("node2", "rm -f ~/hs_err_pid* ~/core*"));
    Result result = run("$RUN -H node1,node2 $F shell 'kill -SEGV $PPID'");
    assertVerdict(result, 134, "error[jvm-crash]: rank 1 on node2 crashed its JVM: SIGSEGV");
    Path report = record().resolve("hs_err_rank1.log");
    assertThat(result.err()).contains("fix: read " + report);
    assertThat(report).content().contains("A fatal error has been detected");
  }

  /** A stand-in for the kernel's counter, since a real kill would need a group of our own. */
  @Test
  void aKillThatTheKernelCountsIsTheOomKillers() {
    lab.change(
        "node2",
        "printf 'pgfault 1\\noom_kill 4\\n' >~/vmstat; mount --bind ~/vmstat /proc/vmstat",
        "umount /proc/vmstat; rm ~/vmstat");
    Result result =
        run(
            "$RUN -H node1,node2 $F shell 'printf \"pgfault 1\\noom_kill 5\\n\" >~/vmstat; kill -9 $PPID'");
    assertVerdict(result, 137, "error[oom-killer]: rank 1 on node2 was killed by the kernel's");
  }

  @Test
  void aTimeoutSaysWhatToTry() {
    assertVerdict(
        run("$RUN -np 1 --timeout 1 sleep 600"), 110, "error[timeout]: the job was still");
  }

  @Test
  void ranksThatExitDifferentlyAreNotMerged() {
    String status = "$((OMPI_COMM_WORLD_RANK ? 3 : 4))";
    String meet = "touch up$OMPI_COMM_WORLD_RANK; until [ -e up0 -a -e up1 -a -e up2 ]; do :; done";
    Result result = run("$RUN -np 3 sh -c '" + meet + "; exit " + status + "'");
    assertThat(result.err()).contains("exited with status 3", "exited with status 4", "ranks 1-2");
  }

  @Test
  void theVerdictNamesEveryHostThatCannotBeReached() {
    for (String node : new String[] {"node1", "node2", "node4"}) {
      lab.firewall(node, "tcp dport 22 reject with tcp reset");
    }
    Result result = run("$RUN -H node1,node2,node4,nobody@node3 true");
    assertThat(result.err()).contains("error[not-started]: the job did not start: node[1-4] ");
    assertThat(record().resolve("events.jsonl")).content().contains("did not start: node[1-4]");
  }
}
