package muster.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import muster.engine.Installation;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.history.History;
import muster.engine.history.HistoryText;
import muster.engine.history.Rerun;
import muster.engine.history.ShortReport;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import muster.engine.run.OutputQuery;
import muster.engine.run.RecordedRun;
import muster.engine.run.Run;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;

/** {@code muster runs}: the history. */
final class RunsCommand {
  private static final List<String> VERBS =
      List.of(
          "show", "output", "where", "activity", "report", "compare", "rerun", "delete", "limit");
  private static final List<String> FILTERS =
      List.of("--rank", "--host", "--stream", "--grep", RunsArguments.LABELS);

  private final History history = new History(Installation.current().stateFolder());

  static int run(List<String> words) throws InterruptedException {
    if (words.contains("--help")) return Terminal.answer(Help.text());
    RunsCommand command = new RunsCommand();
    if (words.isEmpty()) return Terminal.answer(HistoryText.list(command.history));
    return command.run(words.getFirst(), words.subList(1, words.size()));
  }

  private int run(String verb, List<String> rest) throws InterruptedException {
    return switch (verb) {
      case "show" -> Terminal.answer(HistoryText.account(open(rest)));
      case "where" -> Terminal.answer(HistoryText.whereabouts(open(rest)));
      case "activity" -> Terminal.answer(HistoryText.activity(open(rest)));
      case "report" -> Terminal.answer(ShortReport.of(open(rest)));
      case "output" -> output(RunsArguments.parse(rest, 1, FILTERS));
      case "compare" -> compare(RunsArguments.parse(rest, 2, List.of()));
      case "rerun" -> rerun(RunsArguments.parse(rest, 1, List.of("--cluster")));
      case "delete" -> delete(RunsArguments.parse(rest, 1, List.of()));
      case "limit" -> limit(RunsArguments.parse(rest, 0, List.of("--runs", "--size")));
      default ->
          throw RunsArguments.bad(
              "runs does not take " + Words.shown(verb), Nearest.advice(verb, VERBS));
    };
  }

  private Run open(List<String> words) {
    return open(RunsArguments.parse(words, 1, List.of()), 0);
  }

  private Run open(RunsArguments arguments, int operand) {
    return history.open(arguments.record(history, operand));
  }

  private int output(RunsArguments arguments) {
    Run run = open(arguments, 0);
    for (Finding finding : run.findings()) {
      if (finding.id().equals(RecordedRun.DAMAGED_OUTPUT)) {
        throw FindingException.error(finding.id(), finding.message(), finding.fix());
      }
    }
    boolean labels = arguments.options().containsKey(RunsArguments.LABELS);
    try {
      new OutputQuery(run, arguments.filter(run.plan()))
          .save(new FileOutputStream(FileDescriptor.out), labels);
    } catch (IOException e) {
      if ("Broken pipe".equals(e.getMessage())) return Terminal.OK;
      throw FindingException.error(
          "output-failed", "the output cannot be copied: " + e.getMessage(), null);
    }
    return Terminal.OK;
  }

  private int compare(RunsArguments arguments) {
    if (arguments.operands().size() < 2) {
      throw RunsArguments.bad("compare needs two runs", "write muster runs compare 2 1");
    }
    return Terminal.answer(HistoryText.differences(open(arguments, 0), open(arguments, 1)));
  }

  private int rerun(RunsArguments arguments) throws InterruptedException {
    Path here = Terminal.currentFolder();
    String file = arguments.options().get("--cluster");
    Project project =
        file == null
            ? new Project(Cluster.EMPTY, List.of(), here)
            : ProjectFile.read(UserFiles.resolve(here, file));
    Rerun again = Rerun.of(open(arguments, 0), project);
    return RunCommand.launch(
        Checker.checkForLaunch(again.cluster(), again.job(), again.baseFolder())
            .with(again.findings()),
        false);
  }

  private int delete(RunsArguments arguments) {
    if (arguments.operands().isEmpty()) {
      throw RunsArguments.bad("delete needs a run", "give its number or id from muster runs");
    }
    Path folder = arguments.record(history, 0);
    if (history.delete(folder)) return Terminal.OK;
    String message = folder + " is not the record of a finished run in the history";
    throw FindingException.error("cannot-delete", message, "if its job is running, stop it first");
  }

  private int limit(RunsArguments arguments) {
    if (!arguments.options().isEmpty()) history.setLimit(arguments.limit(history.limit()));
    return Terminal.answer(HistoryText.usage(history));
  }
}
