package muster.app.cli;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.job.Arguments;
import muster.engine.job.Option;
import muster.engine.probe.ProbeReport;
import muster.engine.probe.Prober;
import muster.engine.project.JobRequest;
import muster.engine.ssh.TerminalPrompter;

/** {@code muster probe}: the findings on the live hosts, and what connects. */
final class ProbeCommand {
  private ProbeCommand() {}

  static int run(List<String> words) throws InterruptedException {
    return CheckCommand.run(words, ProbeCommand::probe);
  }

  static void refuseMeasure(String command, Arguments arguments) {
    if (!arguments.has(Option.MEASURE)) return;
    throw FindingException.error(
        "bad-argument", command + " does not take --measure", "use it with muster probe");
  }

  private static CheckCommand.Result probe(JobRequest request, Arguments arguments)
      throws InterruptedException {
    boolean measure = arguments.has(Option.MEASURE);
    ProbeReport report =
        new Prober(Installation.current(), new TerminalPrompter())
            .probe(
                request.cluster(), request.job(), request.baseFolder(), measure, (_, _, _) -> {});
    return new CheckCommand.Result(
        Stream.concat(report.findings().stream(), request.findings().stream()).toList(),
        () -> report.hosts().isEmpty() ? "" : ProbeSummary.text(report),
        measure ? Map.of("measurements", ProbeSummary.measurements(report)) : Map.of());
  }
}
