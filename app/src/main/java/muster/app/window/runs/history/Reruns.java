package muster.app.window.runs.history;

import java.util.List;
import java.util.stream.Stream;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.project.ProjectModel;
import muster.app.window.runs.Backdrop;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.history.Rerun;
import muster.engine.plan.Plan;
import muster.engine.run.Run;

/** Launches a run again as it was, whatever has become of its job since. */
public final class Reruns {
  private static final Choice ANYWAY = new Choice("Rerun Anyway", Role.DESTRUCTIVE);

  private record Checked(Plan plan, Backdrop backdrop, List<Finding> doubts) {}

  private final RunsViewModel runs;
  private final ProjectModel project;
  private final Dialogs dialogs;
  private final Tasks tasks;

  public Reruns(RunsViewModel runs, ProjectModel project, Dialogs dialogs, Tasks tasks) {
    this.runs = runs;
    this.project = project;
    this.dialogs = dialogs;
    this.tasks = tasks;
  }

  public void rerun(RunViewModel run) {
    ProjectModel.State open = project.state().getValue();
    tasks.run(
        () -> check(run.run(), open),
        this::launch,
        failure ->
            dialogs.tell(
                Prompt.notice(Tone.BAD, "The job was not launched", "")
                    .withDetail(Findings.explain(failure))));
  }

  private static Checked check(Run run, ProjectModel.State open) {
    Rerun again = Rerun.of(run, open.project());
    var report = Checker.checkForLaunch(again.cluster(), again.job(), again.baseFolder());
    List<Finding> errors = report.findings().stream().filter(Finding::isError).toList();
    Plan plan = report.plan();
    if (plan == null) throw new FindingException(errors);
    List<Finding> doubts = Stream.concat(errors.stream(), again.findings().stream()).toList();
    return new Checked(plan, Backdrop.of(open.drawing(), plan), doubts);
  }

  private void launch(Checked checked) {
    Runnable start = () -> runs.start(checked.plan(), checked.backdrop());
    if (checked.doubts().isEmpty()) {
      start.run();
      return;
    }
    dialogs.ask(
        Prompt.of(Tone.WARNING, "The job may not run as it did", "", Choice.CANCEL, ANYWAY)
            .withDetail(Findings.explain(checked.doubts())),
        answer -> {
          if (answer.choice().equals(ANYWAY)) start.run();
        });
  }
}
