package muster.app.window.problems;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.job.Job;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import org.jspecify.annotations.Nullable;

/** Checks the current job in the background after each edit, and previews what it would use. */
public final class Preflight {
  /**
   * What the checker made of the job.
   *
   * @param findings the gravest first
   * @param drawing the project's, with any hosts that only the job names
   */
  public record Result(
      List<Finding> findings,
      @Nullable Plan plan,
      Drawing drawing,
      Emphasis emphasis,
      boolean canLaunchAnyway) {
    public Result(List<Finding> findings, @Nullable Plan plan, Drawing drawing, Emphasis emphasis) {
      this(findings, plan, drawing, emphasis, false);
    }

    public List<Finding> errors() {
      return findings.stream().filter(Finding::isError).toList();
    }
  }

  private final ProjectModel model;
  private final ObservableValue<List<Finding>> formErrors;
  private final Tasks tasks;
  private final ObjectProperty<Result> result =
      new SimpleObjectProperty<>(new Result(List.of(), null, Drawing.EMPTY, Emphasis.NONE));

  /** {@code formErrors} are about text that could not become part of the job. */
  public Preflight(ProjectModel model, ObservableValue<List<Finding>> formErrors, Tasks tasks) {
    this.model = model;
    this.formErrors = formErrors;
    this.tasks = tasks;
    var refresher = new Refresher<>(tasks, () -> nextCheck(false), result::set);
    model.state().addListener((_, _, _) -> refresher.request());
    formErrors.addListener((_, _, _) -> refresher.request());
  }

  public ObservableValue<Result> result() {
    return result;
  }

  /** Checks afresh: the last result may be a keystroke old, and a hostfile may have changed. */
  public void checkNow(Consumer<Result> then) {
    tasks.run(nextCheck(true), then);
  }

  private Callable<Result> nextCheck(boolean launching) {
    ProjectModel.State state = model.state().getValue();
    List<Finding> typed = formErrors.getValue();
    return () -> check(state, typed, launching);
  }

  private static Result check(
      ProjectModel.State state, List<Finding> formErrors, boolean launching) {
    Job job = state.job();
    if (job == null) return new Result(List.of(), null, state.drawing(), Emphasis.NONE);
    var report = Checker.checkForLaunch(state.project().cluster(), job, state.project().folder());
    List<Finding> findings =
        Stream.concat(formErrors.stream(), report.findings().stream())
            // Checking a line for another machine is no mistake until Launch is pressed.
            .filter(finding -> launching || !finding.id().equals("cannot-launch-target"))
            .sorted(Comparator.comparing(Finding::severity))
            .toList();
    Plan plan = report.plan();
    if (plan == null) return new Result(findings, null, state.drawing(), Emphasis.NONE);
    List<String> hosts = plan.hosts().stream().map(PlacedHost::name).toList();
    // Text that could not be read means that the job is not the one that the user sees.
    boolean canLaunchAnyway =
        report.canLaunchAnyway() && formErrors.stream().noneMatch(Finding::isError);
    return new Result(
        findings, plan, state.drawing().including(hosts), Emphasis.of(plan), canLaunchAnyway);
  }
}
