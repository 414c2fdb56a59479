package muster.app.window.problems;

import muster.engine.check.Checker;
import muster.engine.check.Finding;

/** A finding, and how it was found. */
public record Problem(Finding finding, Source source) {
  /** The drawing, or one of the two ways to live facts. */
  public enum Source {
    CHECK,
    PROBE,
    LAUNCH
  }

  public boolean isLive() {
    return source != Source.CHECK;
  }

  /** Why the rule exists; empty for a finding that no rule made. */
  String explanation() {
    return Checker.explanation(finding.id()).orElse("");
  }
}
