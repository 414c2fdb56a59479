package muster.engine.history;

import static muster.engine.run.Channel.STDERR;
import static muster.engine.run.Channel.STDOUT;
import static muster.engine.run.Records.piece;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import muster.engine.Samples;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;
import muster.engine.fold.FoldedError;
import muster.engine.job.MpirunLine;
import muster.engine.plan.Plan;
import muster.engine.project.Project;
import muster.engine.run.Fingerprint;
import muster.engine.run.HistoryLimit;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;
import muster.engine.run.Outcome;
import muster.engine.run.OutputLine;
import muster.engine.run.RankState;
import muster.engine.run.Records;
import muster.engine.run.Run;
import muster.engine.run.RunRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
  private static final Project NO_PROJECT = new Project(Cluster.EMPTY, List.of(), Path.of("/"));

  @TempDir Path state;
  private History history;

  @BeforeEach
  void openHistory() {
    history = new History(state);
  }

  @Test
  void aRunOpensAsItWasWhenItEnded() throws InterruptedException {
    RunRecord live = Records.open(state, "-H a:2,b:1 java -cp x org.example.Solver in.dat");
    String trace = "a.Retry: 1\n\tat M.f(M.java:1)\n";
    Records.print(live, List.of(piece(0, STDOUT, "é\n"), piece(2, STDERR, trace.repeat(3))));
    live.addError(FoldedError.EXCEPTION, 1, "a.Bad", "", false);
    live.add(Finding.warning("slow", "b is slow", null).on(List.of("b")));
    for (int rank = 0; rank < 3; rank++) live.set(rank, RankState.FAILED);
    live.finish(
        new Outcome(
            "exception", 1, "it threw", "look", Duration.ZERO, List.of(1), List.of("a"), "x"));

    PastRun listed = history.list().getFirst();
    assertThat(listed.name()).isEqualTo("org.example.Solver");
    Run past = history.open(listed.folder());
    assertThat(past.outcome()).isEqualTo(listed.outcome());
    assertThat(past.await())
        .usingRecursiveComparison()
        .ignoringFields("elapsed")
        .isEqualTo(live.await());
    assertThat(past.plan().hosts()).isEqualTo(live.plan().hosts());
    assertThat(past.errors()).hasSize(2).isEqualTo(live.errors());
    assertThat(past.findings()).isEqualTo(live.findings());
    assertThat(past.rankStates()).isEqualTo(live.rankStates());
    assertThat(past.lines(0, 99)).hasSize(7).isEqualTo(live.lines(0, 99));
  }

  @Test
  void aRecordCutOffAnywhereOpensWithWhatIsWhole() throws InterruptedException, IOException {
    RunRecord live = Records.open(state, "-H a:2 true");
    Records.print(live, List.of(piece(0, STDOUT, "one\n"), piece(1, STDOUT, "two\n")));
    live.set(0, RankState.RUNNING);
    Path folder = Records.finish(live);
    for (String name : List.of("output.bin", "output.index")) {
      byte[] whole = Files.readAllBytes(folder.resolve(name));
      for (int length = 0; length < whole.length; length++) {
        Files.write(folder.resolve(name), Arrays.copyOf(whole, length));
        assertThat(history.open(folder).lines(0, 9).stream().map(OutputLine::text))
            .isEqualTo(length < whole.length / 2 ? List.of() : List.of("one"));
      }
      Files.write(folder.resolve(name), whole);
    }
    String events = Files.readString(folder.resolve("events.jsonl"));
    for (int length = events.indexOf('\n'); length < events.length() - 1; length += 7) {
      Files.writeString(folder.resolve("events.jsonl"), events.substring(0, length));
      assertThat(history.list().getFirst().outcome().orElseThrow().id()).isEqualTo("launcher-died");
      assertThat(history.open(folder).rankStates()).containsOnly(RankState.STOPPED);
    }
  }

  /** Never remake this fixture: users have such records. */
  @Test
  void aRecordOfTheFirstReleaseOpensWhole() {
    Run run = history.open(Samples.path("history/version-1"));
    Outcome outcome = run.outcome().orElseThrow();
    assertThat(outcome.verdict())
        .isEqualTo("rank 2 on node2 threw java.lang.IllegalStateException");
    assertThat(outcome.fix()).contains("Solver.java:");
    assertThat(outcome.status()).isOne();
    assertThat(outcome.ranks()).containsExactly(2);
    assertThat(outcome.hosts()).containsExactly("node2");
    assertThat(outcome.aftermath()).isEqualTo("Muster ended ranks 0-1");
    assertThat(outcome.elapsed()).isPositive();
    assertThat(MpirunLine.print(run.plan().job()))
        .isEqualTo(
            "mpirun -np 3 -H node1:2,node2:1 --mca btl_tcp_if_include ib0 -x MODE --timeout 60 /opt/absent/bin/java Solver.java 'two words'");
    assertThat(run.plan().hosts().getLast().login().user()).isEqualTo("root");
    assertThat(run.variables()).isEqualTo(Map.of("MODE", Fingerprint.of("careful")));
    assertThat(run.hosts())
        .map(HostStatus::state)
        .containsExactly(HostState.STOPPED, HostState.FAILED);
    assertThat(run.rankStates())
        .containsExactly(RankState.STOPPED, RankState.STOPPED, RankState.FAILED);
    assertThat(run.findings()).singleElement().matches(f -> f.message().startsWith("node[1-2] "));
    assertThat(run.errors())
        .map(error -> error.id() + " " + error.heading() + " " + error.count())
        .containsExactlyInAnyOrder("trace ranks 0-2 on node[1-2] 6", "exception rank 2 on node2 1");
    assertThat(run.lines(0, 99))
        .hasSize(45)
        .anyMatch(
            line -> line.rank() == 1 && line.channel() == STDOUT && line.text().equals("étape 1"));
    assertThat(run.watch().activity()).isNotEmpty();
  }

  @Test
  void aNewerMustersRecordIsRefusedByName() throws IOException {
    Path events = Records.finish(Records.open(state, "-H a true")).resolve("events.jsonl");
    Files.writeString(events, Files.readString(events).replace("\"version\":1", "\"version\":2"));
    assertThat(history.list()).isEmpty();
    assertThatThrownBy(() -> history.open(events.getParent())).hasMessageContaining("newer Muster");
  }

  @Test
  void theLimitNeverTakesARunningJobsRecord() {
    RunRecord running = Records.open(state, "-H a true");
    Records.finish(Records.open(state, "-H a old"));
    Records.finish(Records.open(state, "-H a new"));
    history.setLimit(new HistoryLimit(1, 1 << 30));
    assertThat(history.list()).map(PastRun::name).containsExactly("new", "true");
    assertThat(history.list().getLast().outcome()).isEmpty();
    assertThat(history.delete(running.folder().orElseThrow())).isFalse();
    assertThat(history.delete(Records.finish(running))).isTrue();
    assertThat(new History(state).limit().runs()).isOne();
  }

  @Test
  void aRunTakesHalfOfTheLimitAtMostAndSaysSo() throws InterruptedException {
    history.setLimit(new HistoryLimit(9, HistoryLimit.MIN_BYTES));
    RunRecord run = Records.open(state, "-H a true");
    Records.print(run, Collections.nCopies(2000, piece(0, STDOUT, "x".repeat(999) + "\n")));
    Records.finish(run);
    assertThat(history.usage().bytes()).isBetween(500_000L, 600_000L);
    assertThat(run.findings()).map(Finding::id).containsExactly("record-full");
  }

  @Test
  void aLimitThatCannotBeReadDeletesNothing() throws IOException {
    Files.writeString(state.resolve("history.properties"), "runs=1\nbytes=plenty\n");
    Records.finish(Records.open(state, "-H a true"));
    RunRecord run = Records.open(state, "-H a true");
    run.prune();
    Records.finish(run);
    assertThat(history.list()).hasSize(2);
    assertThat(run.findings()).map(Finding::id).containsExactly("bad-history-limit");
  }

  @Test
  void aRerunHasTheSamePlacesLoginsAndWhatValuesCanBeFound() {
    RunRecord first =
        Records.open(state, "-np 5 -H me@a:4,b:4 --map-by node -x A=one -x B=two --timeout 9 prog");
    Run past = history.open(Records.finish(first));
    Rerun rerun = Rerun.of(past, NO_PROJECT, Map.of("A", "one", "B", "changed"));
    Plan again = Records.plan(rerun.cluster(), rerun.job());
    assertThat(again.hosts())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("slots")
        .isEqualTo(first.plan().hosts());
    assertThat(again.job().timeout()).hasSeconds(9);
    assertThat(again.environment()).isEqualTo(Map.of("A", "one"));
    assertThat(rerun.findings()).singleElement().matches(lost -> lost.message().contains(" B "));
    assertThat(Rerun.of(first, NO_PROJECT, Map.of()).findings()).isEmpty();
  }

  @Test
  void aComparisonMarksWhatDiffers() {
    Run a = history.open(Records.finish(Records.open(state, "-H a:2 -x A=1 -x B=1 prog")));
    Run b =
        history.open(
            Records.finish(Records.open(state, "-H a:2 -x A=1 -x B=2 --mca btl tcp prog")));
    assertThat(Comparison.of(a, b))
        .filteredOn(Comparison.Row::differs)
        .containsExactly(
            new Comparison.Row("-x B", "set", "set to another value"),
            new Comparison.Row("--mca btl", "", "tcp"));
  }

  @Test
  void aReportHoldsNoValueEvenWhereTheProgramRepeatsIt() throws InterruptedException, IOException {
    RunRecord live =
        Records.open(
            state,
            "-H a:2 -x KEY=swordfish java -Xmx1g -Ddb=hunter22 Main --token tok123 positional");
    Records.print(live, List.of(piece(0, STDOUT, "printed\n")));
    String message = "a.Bad: swordfish hunter22 tok123 ambient-value password=pw9 ftp://u:pw8@h/";
    live.addError(
        FoldedError.EXCEPTION, 1, message + "\n\tat M.f(M.java:1)".repeat(500), "", false);
    Path folder = Records.finish(live);
    for (Run run : List.of(live, history.open(folder))) {
      assertThat(ShortReport.of(run, Map.of("OTHER", "ambient-value")))
          .contains("-x KEY", "-Xmx1g", "-Ddb=<hidden>", "rank 1 on a", "a.Bad", "M.java:1")
          .doesNotContain(
              "swordf", "hunter", "tok123", "ambient", "pw9", "pw8", "positional", "printed")
          .hasSizeLessThan(2000);
    }
    assertThat(Files.readAllLines(folder.resolve("events.jsonl")).getFirst())
        .doesNotContain("sword");
  }
}
