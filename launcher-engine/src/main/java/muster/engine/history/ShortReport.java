package muster.engine.history;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.host.HostFindings;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.run.Outcome;
import muster.engine.run.Run;
import muster.engine.text.ShellWords;
import muster.engine.text.Words;

/**
 * A run in a page of plain text that can be posted to a mailing list. It leaves out what may hold
 * anything: the ranks' output, the program's arguments, and the values of variables and properties.
 */
public final class ShortReport {
  private static final int MAX_ITEMS = 5;
  private static final int MAX_LINES = 16;
  private static final int MAX_LINE_CHARS = 300;

  /** Far more than is shown, so that a value is blanked whole before the text is cut. */
  private static final int MAX_CLEANED_CHARS = 32 << 10;

  private final Run run;
  private final Redactor redactor;
  private final List<String> lines = new ArrayList<>();

  private ShortReport(Run run, Map<String, String> ambient) {
    this.run = run;
    redactor = new Redactor(run.variables().values(), run.plan().job().command(), ambient);
  }

  public static String of(Run run) {
    return of(run, System.getenv());
  }

  static String of(Run run, Map<String, String> ambient) {
    ShortReport report = new ShortReport(run, ambient);
    report.addVerdict();
    report.addSettings();
    report.addSome(
        run.errors().stream().sorted(FoldedError.CAUSES_FIRST).map(ShortReport::text).toList());
    report.addSome(run.findings().stream().map(Finding::text).toList());
    report.lines.add("\nThe output, the arguments and the values of variables are left out.\n");
    return String.join("\n", report.lines);
  }

  private void addVerdict() {
    Outcome outcome = run.outcome().orElse(null);
    if (outcome == null) {
      lines.add("The job is still running.");
      return;
    }
    lines.add(outcome.title() + ": " + shown(outcome.verdict()));
    if (!outcome.aftermath().isEmpty()) lines.add("Then: " + outcome.aftermath());
    if (outcome.fix() != null) lines.add("To try: " + shown(outcome.fix()));
    Duration took = outcome.elapsed();
    lines.add(
        "Exit status "
            + outcome.status()
            + " after "
            + Math.round(took.toMillis() / 100.0) / 10.0
            + " s");
  }

  private void addSettings() {
    Job job = run.plan().job();
    CommandParts command = CommandParts.of(job.command());
    Job options =
        job.toBuilder()
            .ranks(run.plan().size())
            .hosts(List.of())
            .hostfile(null)
            .workingFolder(null)
            .environment(Map.of())
            .forwardedVariables(List.copyOf(run.variables().keySet()))
            .command(List.of())
            .build();
    lines.add("\nMuster:  " + run.musterVersion());
    lines.add("Started: " + run.started().truncatedTo(ChronoUnit.SECONDS));
    lines.add("Hosts:   " + Comparison.placement(run.plan().hosts()));
    lines.add("Options: " + shown(ShellWords.join(MpirunLine.words(options))));
    String arguments = Words.count(command.arguments().size(), "argument");
    lines.add("Program: " + shown(command.shortName()) + ", with " + arguments);
    if (command.jvmOptions().isEmpty()) return;
    String jvm = String.join(" ", command.jvmOptions().stream().map(ShortReport::option).toList());
    lines.add("JVM:     " + shown(jvm));
  }

  /** A JVM option keeps its value only if that is a size or a number. */
  private static String option(String word) {
    if (word.matches("-XX:\\w+=[\\d.]+[kKmMgG]?")) return word;
    return word.replaceFirst("(?s)(=|^@|^-javaagent:|^-agentpath:).*", "$1" + Redactor.HIDDEN);
  }

  private static String text(FoldedError error) {
    return error.heading() + (error.knockOn() ? ", as a knock-on" : "") + ":\n" + error.text();
  }

  private void addSome(List<String> texts) {
    texts.stream().limit(MAX_ITEMS).forEach(text -> lines.add("\n" + shown(text)));
    if (texts.size() > MAX_ITEMS) lines.add("\n(and " + (texts.size() - MAX_ITEMS) + " more)");
  }

  private String shown(String text) {
    String start = text.substring(0, Math.min(text.length(), MAX_CLEANED_CHARS));
    List<String> all = HostFindings.printable(redactor.clean(start)).lines().toList();
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String line = all.get(i);
      // The root cause of a long trace is at its end.
      if (i < MAX_LINES || (line.startsWith("Caused by") && kept.size() < 2 * MAX_LINES)) {
        kept.add(line.length() > MAX_LINE_CHARS ? line.substring(0, MAX_LINE_CHARS) + "…" : line);
      }
    }
    if (kept.size() < all.size()) kept.add("(" + (all.size() - kept.size()) + " lines left out)");
    return String.join("\n", kept);
  }
}
