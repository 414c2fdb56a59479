package muster.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.check.Report;
import muster.engine.job.Arguments;
import muster.engine.job.Option;
import muster.engine.plan.Plan;
import muster.engine.project.JobRequest;
import muster.engine.project.Project;
import muster.engine.text.Json;
import org.jspecify.annotations.Nullable;

/** {@code muster check}: the findings, and for a sound job, where it would run. */
final class CheckCommand {
  /**
   * What a command that only examines a job has to say.
   *
   * @param summary for standard output, unless that is JSON; may be empty
   * @param more JSON fields besides the findings
   */
  record Result(List<Finding> findings, Supplier<String> summary, Map<String, Object> more) {
    Result(List<Finding> findings) {
      this(findings, () -> "", Map.of());
    }
  }

  interface Examiner {
    Result examine(JobRequest request, Arguments arguments) throws InterruptedException;
  }

  private boolean json;

  private CheckCommand(boolean json) {
    this.json = json;
  }

  static int run(List<String> words) throws InterruptedException {
    return run(
        words,
        (request, arguments) -> {
          ProbeCommand.refuseMeasure("check", arguments);
          return resultOf(request.check());
        });
  }

  private static Result resultOf(Report report) {
    Plan plan = report.plan();
    if (plan == null || report.hasErrors()) return new Result(report.findings());
    return new Result(report.findings(), () -> PlanSummary.text(plan), Map.of());
  }

  static int run(List<String> words, Examiner examiner) throws InterruptedException {
    // A line that cannot be split must still be answered in the form that it asked for.
    CheckCommand command = new CheckCommand(words.contains("--json") || words.contains("-json"));
    try {
      return command.check(Arguments.split(words), examiner);
    } catch (FindingException e) {
      command.print(new Result(e.findings()));
      return Terminal.HAS_ERRORS;
    }
  }

  private int check(Arguments arguments, Examiner examiner) throws InterruptedException {
    if (arguments.has(Option.HELP)) return Terminal.answer(Help.text());
    json = arguments.has(Option.JSON);
    Path here = Terminal.currentFolder();
    Project project;
    try {
      project = JobRequest.project(arguments, here);
    } catch (FindingException e) {
      print(new Result(e.findings()));
      return Terminal.COULD_NOT_TRY;
    }
    Result result =
        examiner.examine(JobRequest.of(arguments, project, here, System.getenv()), arguments);
    print(result);
    return result.findings().stream().anyMatch(Finding::isError)
        ? Terminal.HAS_ERRORS
        : Terminal.OK;
  }

  private void print(Result result) {
    if (json) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("findings", result.findings().stream().map(CheckCommand::fields).toList());
      fields.putAll(result.more());
      Terminal.answer(Json.print(fields));
      return;
    }
    Terminal.report(result.findings());
    String summary = result.summary().get();
    if (!summary.isEmpty()) Terminal.answer(summary);
  }

  private static Map<String, @Nullable Object> fields(Finding finding) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("id", finding.id());
    fields.put("severity", finding.severity().word());
    fields.put("message", finding.message());
    fields.put("hosts", finding.hosts());
    fields.put("fix", finding.fix());
    return fields;
  }
}
