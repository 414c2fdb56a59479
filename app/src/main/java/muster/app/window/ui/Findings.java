package muster.app.window.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.check.Severity;
import muster.engine.text.Words;

/** The engine's findings, as the window words and colours them. */
public final class Findings {
  private Findings() {}

  public static Tone toneOf(Finding finding) {
    return switch (finding.severity()) {
      case ERROR -> Tone.BAD;
      case WARNING -> Tone.WARNING;
      case NOTE -> Tone.NOTE;
    };
  }

  /** The fact, without the evidence that may follow it. */
  public static String headline(Finding finding) {
    return finding.message().split("\n", 2)[0];
  }

  /** As in "1 error, 2 warnings". */
  public static String tally(List<Finding> all) {
    if (all.isEmpty()) return "No problems";
    Map<Severity, Integer> counts = new EnumMap<>(Severity.class);
    all.forEach(finding -> counts.merge(finding.severity(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(entry -> Words.count(entry.getValue(), entry.getKey().word()))
        .collect(Collectors.joining(", "));
  }

  public static String explain(List<Finding> findings) {
    return findings.stream()
        .map(each -> each.message() + (each.fix() == null ? "" : "\nFix: " + each.fix()))
        .collect(Collectors.joining("\n\n"));
  }

  /** A refusal in one sentence, to stand beside a field. */
  public static String beside(RuntimeException refusal) {
    if (!(refusal instanceof FindingException worded)) return String.valueOf(refusal.getMessage());
    Finding first = worded.findings().getFirst();
    return first.message() + (first.fix() == null ? "" : "; " + first.fix());
  }

  public static String explain(Exception failure) {
    return failure instanceof FindingException worded
        ? explain(worded.findings())
        : failure.toString();
  }
}
