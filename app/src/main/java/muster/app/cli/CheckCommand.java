package muster.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private boolean json;

  private CheckCommand(boolean json) {
    this.json = json;
  }

  static int run(List<String> words) {
    // A line that cannot be split must still be answered in the form that it asked for.
    CheckCommand command = new CheckCommand(words.contains("--json") || words.contains("-json"));
    try {
      return command.check(Arguments.split(words));
    } catch (FindingException e) {
      command.print(e.findings(), null);
      return Terminal.HAS_ERRORS;
    }
  }

  private int check(Arguments arguments) {
    if (arguments.has(Option.HELP)) return Terminal.answer(Help.text());
    json = arguments.has(Option.JSON);
    Path here = Terminal.currentFolder();
    Project project;
    try {
      project = JobRequest.project(arguments, here);
    } catch (FindingException e) {
      print(e.findings(), null);
      return Terminal.COULD_NOT_TRY;
    }
    Report report = JobRequest.of(arguments, project, here, System.getenv()).check();
    print(report.findings(), report.hasErrors() ? null : report.plan());
    return report.hasErrors() ? Terminal.HAS_ERRORS : Terminal.OK;
  }

  private void print(List<Finding> findings, @Nullable Plan soundPlan) {
    if (json) {
      Terminal.answer(
          Json.print(Map.of("findings", findings.stream().map(CheckCommand::fields).toList())));
      return;
    }
    Terminal.report(findings);
    if (soundPlan != null) Terminal.answer(PlanSummary.text(soundPlan));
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
