package muster.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.Trouble;
import muster.engine.fold.FoldedError;
import muster.engine.layout.Subject;
import muster.engine.run.OutputLine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RunsTest extends SessionFixture {
  private StagedRun run;

  @BeforeEach
  void launchWithThreeRowsOfOutput() {
    session.runModels.output.setRows(3);
    run = launch();
  }

  @Test
  void aFloodCostsAFewReadsOfWhatIsOnTheScreen() {
    for (int i = 0; i < 10_000; i++) run.print(1000);

    assertThat(tasks.settle()).isLessThan(10);
    assertThat(run.linesRead).isLessThan(10);
    assertThat(onScreen()).containsExactly("line 9999997", "line 9999998", "line 9999999");
  }

  @Test
  void scrollingBackStopsFollowingUntilTheEndIsReachedAgain() {
    run.print(10);
    tasks.settle();
    session.runModels.output.scrollBy(-5);
    run.print(10);
    assertThat(onScreen()).startsWith("line 2");

    session.runModels.output.scrollTo(17);
    run.print(1);
    assertThat(onScreen()).endsWith("line 20");
  }

  @Test
  void copyTakesTheSelectedLinesOrElseAllAndSaysWhenItStopsShort() {
    List<String> copied = new ArrayList<>();
    run.print(2_000_000);
    tasks.settle();

    session.runModels.output.copy(copied::add);
    session.runModels.output.select(2, false);
    session.runModels.output.select(1, true);
    session.runModels.output.copy(copied::add);
    tasks.settle();

    assertThat(copied.getFirst())
        .startsWith("line 0\nline 1\n")
        .endsWith("did not fit the clipboard]\n");
    assertThat(copied.getLast()).isEqualTo("line 1\nline 2\n");
  }

  @Test
  void anErrorSelectsItsHostsAndAHostMarksItsRanks() {
    var variants = new TreeMap<>(Map.of(1, "boom", 2, "boom"));
    run.fail(
        new FoldedError(
            FoldedError.EXCEPTION, "boom", "", List.of("node1", "node2"), 2, variants, false));
    tasks.settle();
    Trouble trouble = shown().state().getValue().troubles().getFirst();

    session.runs.pickTrouble(trouble);
    assertThat(trouble.heading()).isEqualTo("Ranks 1-2 on node[1-2]");
    assertThat(session.selection.hosts()).containsExactly("node1", "node2");
    assertThat(session.runs.markedRanks().getValue()).containsExactlyInAnyOrder(1, 2);

    session.selection.select(Subject.host("node2"));
    assertThat(session.runs.markedRanks().getValue()).containsExactlyInAnyOrder(2, 3);
  }

  @Test
  void typedLinesReachStandardInputWhichEndsWithTheRun() throws IOException {
    shown().send("grüße");
    session.runs.stop();
    tasks.settle();

    assertThat(new String(run.stdin.readAllBytes(), UTF_8)).isEqualTo("grüße\n");
    assertThat(shown().state().getValue().word()).isEqualTo("Stopped");
  }

  @Test
  void jobsRunSideBySideAndStopEndsOnlyTheOneShown() {
    StagedRun second = launch();

    session.runs.stop();
    tasks.settle();

    assertThat(second.outcome()).isPresent();
    assertThat(run.outcome()).isEmpty();
    assertThat(session.runs.active().getValue()).isTrue();
  }

  @Test
  void closingNamesEveryRunningJobAndStopsThemAll() {
    launch();
    var closed = new AtomicBoolean();

    session.close(() -> closed.set(true));
    assertThat(dialogs.shown().title()).isEqualTo("2 jobs are still running");
    dialogs.press("Stop and Close");
    tasks.settle();

    assertThat(launched).allMatch(each -> each.outcome().isPresent());
    assertThat(closed).isTrue();
  }

  private RunViewModel shown() {
    return session.runs.shown().getValue();
  }

  private List<String> onScreen() {
    tasks.settle();
    return session.runModels.output.page().getValue().lines().stream()
        .map(OutputLine::text)
        .toList();
  }
}
