package muster.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import muster.app.window.frame.Workspace;
import muster.app.window.job.JobForm.Suggestion;
import muster.app.window.job.Pair;
import muster.engine.check.Finding;
import muster.engine.job.Api;
import muster.engine.job.Job;
import muster.engine.layout.Subject;
import org.junit.jupiter.api.Test;

class JobFormTest extends SessionFixture {
  @Test
  void theMpirunLineFollowsTheFormAndKeepsWhatTheFormLacks() {
    session.form.command.value().setValue("app.jar 'two words'");
    session.form.hosts.value().setValue("node1 node2");
    session.form.transports.setText("tcp,self");
    session.form.timeout.value().setValue("30");
    session.form.api.value().setValue(Api.MPJ);
    session.form.mpjArguments.value().setValue(true);
    tasks.settle();

    assertThat(session.project.job().command()).containsExactly("app.jar", "two words");
    assertThat(session.jobs.mpirunLine().getValue())
        .contains(
            "--mca btl tcp,self",
            "--timeout 30 --api mpj --mpj-args",
            "--tag-output",
            "'two words'");
    assertThat(session.builder.preview.placement().getValue()).startsWith("4 ranks on node[1-2]");
  }

  @Test
  void textThatCannotBeReadIsAProblemThatStopsLaunchUntilItIsMended() {
    session.form.ranks.value().setValue("many");
    session.form.command.value().setValue("app.jar 'open");
    session.launch();
    tasks.settle();

    assertThat(launched).isEmpty();
    assertThat(session.problems.summary().getValue()).isEqualTo("2 errors");
    assertThat(dialogs.shown().detail()).contains("many", "never closed");
    assertThat(session.workspace.get()).isEqualTo(Workspace.JOB);

    session.form.ranks.value().setValue("2");
    session.form.command.value().setValue("app.jar");
    assertThat(launch().plan().size()).isEqualTo(2);
    assertThat(session.workspace.get()).isEqualTo(Workspace.RUNS);
  }

  @Test
  void theCheckersFindingsComeAsYouTypeAndPickingOneSelectsItsHosts() {
    session.form.ranks.value().setValue("5");
    tasks.settle();
    assertThat(session.problems.findings().getValue()).anyMatch(Finding::isError);

    session.form.oversubscribe.value().setValue(true);
    tasks.settle();
    assertThat(session.problems.findings().getValue()).noneMatch(Finding::isError);

    session.problems.pick(Finding.error("any", "", null).on(List.of("node2")));
    assertThat(session.selection.only()).isEqualTo(Subject.host("node2"));
  }

  @Test
  void theDrawingOffersItsSelectedHosts() {
    session.selection.select(Subject.host("node2"));

    assertThat(session.form.hostSuggestions())
        .extracting(Suggestion::value)
        .containsExactly("", "node2", "node[1-2]");
  }

  @Test
  void variablesAreSetEmptiedOrForwardedAndShownSoAgain() {
    List<Pair> typed = List.of(new Pair("A", "x=1"), new Pair("B", "\"\""), new Pair("PATH", ""));
    session.form.environment.value().setValue(typed);
    Job job = session.project.job();
    session.jobs.duplicate();

    assertThat(job.environment()).isEqualTo(Map.of("A", "x=1", "B", ""));
    assertThat(job.forwardedVariables()).containsExactly("PATH");
    assertThat(session.form.environment.value().getValue()).isEqualTo(typed);
  }

  @Test
  void choosingAProgramKeepsItsArguments() {
    dialogs.willChoose(example.resolveSibling("my solver.jar"));

    session.form.chooseProgram();

    assertThat(session.project.job().command()).containsExactly("my solver.jar", "100");
  }

  @Test
  void jobsAreAddedRenamedAndDeletedWithNoTwoOfOneName() {
    session.jobs.duplicate();
    session.jobs.add();
    session.jobs.rename();
    dialogs.press("Rename", "solve");
    assertThat(dialogs.shown().message()).isEqualTo("Another job is called solve.");
    dialogs.press("Rename", " third ");
    assertThat(session.project.project().jobs())
        .extracting(Job::name)
        .containsExactly("solve", "solve-copy", "third");

    session.jobs.select(0);
    session.jobs.delete();
    dialogs.press("Delete");

    assertThat(session.project.project().jobs())
        .extracting(Job::name)
        .containsExactly("solve-copy", "third");
    assertThat(session.form.command.value().getValue()).isEqualTo("app.jar 100");
  }
}
