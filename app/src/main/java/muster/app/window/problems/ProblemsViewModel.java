package muster.app.window.problems;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tone;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.text.Words;

/** The current job's findings, in brief and in full. */
public final class ProblemsViewModel {
  private final ObservableValue<List<Finding>> findings;
  private final Selection selection;
  private final BooleanProperty expanded = new SimpleBooleanProperty();

  public ProblemsViewModel(Preflight preflight, Selection selection) {
    this.findings = preflight.result().map(Preflight.Result::findings);
    this.selection = selection;
  }

  public BooleanProperty expanded() {
    return expanded;
  }

  public ObservableValue<List<Finding>> findings() {
    return findings;
  }

  /** As in "1 error, 2 warnings". */
  public ObservableValue<String> summary() {
    return findings.map(ProblemsViewModel::tally);
  }

  ObservableValue<Tone> tone() {
    return findings.map(all -> all.isEmpty() ? Tone.GOOD : Findings.toneOf(all.getFirst()));
  }

  /** The first line of the gravest finding. */
  ObservableValue<String> headline() {
    return findings.map(all -> all.isEmpty() ? "" : all.getFirst().message().split("\n", 2)[0]);
  }

  ObservableValue<String> firstFix() {
    return findings
        .map(all -> all.isEmpty() ? null : all.getFirst().fix())
        .map(fix -> "Fix: " + fix)
        .orElse("");
  }

  public void pick(Finding finding) {
    selection.selectHosts(finding.hosts());
  }

  private static String tally(List<Finding> all) {
    if (all.isEmpty()) return "No problems";
    return Stream.of(Severity.values())
        .filter(severity -> count(all, severity) > 0)
        .map(severity -> Words.count(count(all, severity), severity.word()))
        .collect(Collectors.joining(", "));
  }

  private static long count(List<Finding> all, Severity severity) {
    return all.stream().filter(finding -> finding.severity() == severity).count();
  }
}
