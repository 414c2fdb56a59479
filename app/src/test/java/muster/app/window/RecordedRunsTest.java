package muster.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import muster.app.window.frame.Session;
import muster.app.window.frame.Workspace;
import muster.app.window.runs.EndNotice;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.history.RunEntry;
import muster.app.window.runs.output.OutputViewModel;
import muster.engine.history.Comparison.Row;
import muster.engine.run.Channel;
import muster.engine.run.Outcome;
import muster.engine.run.OutputBlock;
import muster.engine.run.OutputLine;
import muster.engine.run.OutputPipeline;
import muster.engine.run.RunRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Runs workspace's view models on real records, which no process has written. */
class RecordedRunsTest extends SessionFixture {
  private final List<RunRecord> records = new ArrayList<>();
  private OutputViewModel output;

  @BeforeEach
  void restart() {
    session =
        new Session(
            installation(),
            (plan, _, listener) -> {
              records.add(new RunRecord(plan, installation().stateFolder(), () -> {}));
              records.getLast().addListener(listener);
              records.getLast().open();
              return records.getLast();
            },
            (_, _, _, _, _) -> probed,
            dialogs,
            tasks);
    session.start(null);
    tasks.settle();
    session.workspace.set(Workspace.RUNS);
    output = session.runModels.output;
    output.setRows(3);
    tasks.settle();
  }

  @Test
  void outputIsFilteredByRankHostStreamAndText() throws Exception {
    failAfter(1);

    session.runs.pickRank(2);
    assertThat(onScreen()).containsExactly("line 90", "line 94", "line 98");
    session.runs.whose().set("node2");
    output.choices().streams().set(Set.of(Channel.STDERR));
    assertThat(onScreen()).containsExactly("line 75", "line 90", "line 95");
    output.choices().sought().set("E 1");
    output.choices().onlyMatches().set(true);
    assertThat(onScreen()).containsExactly("line 10", "line 15");

    session.runs.whose().set("node9");
    assertThat(output.choices().complaint().getValue()).contains("no host \"node9\"");
  }

  @Test
  void findGoesRoundAndSaveKeepsWhatPassesTheFilter() throws Exception {
    failAfter(1);
    output.choices().sought().set("LINE 42");

    output.find(true);
    tasks.settle();
    output.find(true);
    assertThat(onScreen()).containsExactly("line 41", "line 42", "line 43");

    Path file = folder.resolve("kept.txt");
    output.choices().onlyMatches().set(true);
    dialogs.willChoose(file);
    output.save();
    tasks.settle();
    assertThat(file).hasContent("line 42");

    output.choices().sought().set("absent");
    output.find(false);
    tasks.settle();
    assertThat(output.status().getValue()).isEqualTo("No match");
  }

  @Test
  void afterARestartTheLastRunIsShownAndRerunsAsItWas() throws Exception {
    session.project.replaceJob(session.project.job().toBuilder().ranks(3).build());
    failAfter(1);
    session.project.undo();
    session.files.close();
    restart();

    assertThat(session.runModels.history.entries())
        .extracting(RunEntry::word)
        .containsExactly("Non-zero exit");
    assertThat(shown().state().getValue().verdict()).isEqualTo("Rank 1 on node1 exited with 3");
    assertThat(onScreen()).endsWith("line 99");

    session.runActions.rerun().run();
    tasks.settle();
    assertThat(records).hasSize(2);
    assertThat(records.getLast().plan().size()).isEqualTo(3);
  }

  @Test
  void aComparisonPutsWhatDiffersFirst() throws Exception {
    failAfter(1);
    session.project.replaceJob(
        session.project.job().toBuilder().command(List.of("app.jar", "200")).build());
    failAfter(1);

    session.runActions.compare().run();
    tasks.settle();

    assertThat(session.runModels.settings.rows().getValue())
        .startsWith(new Row("command", "app.jar 200", "app.jar 100"));
  }

  @Test
  void deletingAndALowerLimitTakeRunsFromTheListAndTheDisk() throws Exception {
    for (int i = 0; i < 3; i++) failAfter(1);

    session.runActions.delete().run();
    dialogs.press("Delete");
    tasks.settle();
    assertThat(records.getLast().folder().orElseThrow()).doesNotExist();
    assertThat(shown().run()).isSameAs(records.get(1));

    session.runModels.history.changeLimit();
    dialogs.press("Set Limit", "none", "5");
    assertThat(dialogs.shown().message()).contains("whole number");
    dialogs.press("Set Limit", "1", "5");
    tasks.settle();
    assertThat(session.runModels.history.entries()).hasSize(1);
    assertThat(session.runModels.history.room().getValue().text())
        .endsWith("of 5 MiB · 1 of 1 run");
  }

  @Test
  void theReportIsShownBeforeItIsSaved() throws Exception {
    failAfter(1);
    Path file = folder.resolve("report.txt");

    session.runActions.report().run();
    tasks.settle();
    String report = dialogs.shown().detail();
    dialogs.willChoose(file);
    dialogs.press("Save…");
    tasks.settle();

    assertThat(Files.readString(file)).isEqualTo(report).contains("exited with 3");
  }

  @Test
  void theEndOfALongJobOrOfOneThatFailsOutOfSightIsAnnounced() throws Exception {
    failAfter(1);
    assertThat(EndNotice.of(shown(), shown())).isEmpty();
    assertThat(EndNotice.of(shown(), null)).isPresent();

    failAfter(125);
    assertThat(EndNotice.of(session.runs.lastEnded().getValue(), shown()))
        .map(EndNotice::title)
        .contains("The job solve failed after 2 min 05 s");
  }

  @Test
  void aDoubleClickOnLaunchStartsOneJob() {
    for (int click = 0; click < 2; click++) {
      session.launch();
      tasks.settle();
    }

    assertThat(records).hasSize(1);
  }

  /** The ranks take turns at printing a hundred lines, every fifth on standard error. */
  private void failAfter(int seconds) throws InterruptedException {
    session.launch();
    tasks.settle();
    RunRecord record = records.getLast();
    var pipeline = new OutputPipeline(record, Throwable::printStackTrace);
    for (int n = 0; n < 100; n++) {
      var bytes = ByteBuffer.wrap(("line " + n + "\n").getBytes(UTF_8));
      Channel channel = n % 5 == 0 ? Channel.STDERR : Channel.STDOUT;
      pipeline.add(new OutputBlock(n % record.plan().size(), channel, 0, bytes), () -> {});
    }
    pipeline.finish();
    record.finish(
        new Outcome("exit", 3, "rank 1 on node1 exited with 3", null, Duration.ofSeconds(seconds)));
    tasks.settle();
  }

  private RunViewModel shown() {
    return session.runs.shown().getValue();
  }

  private List<String> onScreen() {
    tasks.settle();
    return output.page().getValue().lines().stream().map(OutputLine::text).toList();
  }
}
