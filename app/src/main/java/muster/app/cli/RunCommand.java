package muster.app.cli;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.check.Report;
import muster.engine.job.Arguments;
import muster.engine.job.Option;
import muster.engine.launch.Launcher;
import muster.engine.plan.Plan;
import muster.engine.project.JobRequest;
import muster.engine.run.TerminalView;
import muster.engine.ssh.TerminalPrompter;

/** {@code muster run}: checks, then launches. */
final class RunCommand {
  private RunCommand() {}

  static int run(List<String> words) throws InterruptedException {
    try {
      Arguments arguments = Arguments.split(words);
      if (arguments.has(Option.HELP)) return Terminal.answer(Help.text());
      if (arguments.has(Option.JSON)) {
        throw FindingException.error(
            "bad-argument", "run does not take --json", "use it with muster check");
      }
      ProbeCommand.refuseMeasure("run", arguments);
      Path here = Terminal.currentFolder();
      return launch(
          JobRequest.of(arguments, JobRequest.project(arguments, here), here, System.getenv())
              .checkForLaunch(),
          arguments.has(Option.FORCE));
    } catch (FindingException e) {
      Terminal.report(e.findings());
      return Terminal.HAS_ERRORS;
    }
  }

  static int launch(Report report, boolean despiteErrors) throws InterruptedException {
    Terminal.report(report.findings());
    Plan plan = report.plan();
    if (plan == null || !report.canLaunchAnyway()) return Terminal.HAS_ERRORS;
    if (report.hasErrors() && !despiteErrors) {
      Terminal.say("Nothing was started. To launch regardless, add " + Option.FORCE + ".");
      return Terminal.HAS_ERRORS;
    }
    TerminalView view = TerminalView.onStandardStreams(plan.job().tagOutput());
    Launcher launcher = new Launcher(Installation.current(), new TerminalPrompter());
    return view.await(launcher.launch(plan, System.in, view));
  }
}
