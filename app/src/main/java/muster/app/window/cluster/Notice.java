package muster.app.window.cluster;

import muster.app.window.ui.Tone;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;

/** A sentence over the drawing: why an edit was refused, or what it did. Each shows anew. */
final class Notice {
  private final Tone tone;
  private final String text;

  Notice(Tone tone, String text) {
    this.tone = tone;
    this.text = text;
  }

  /** Not capitalised, since it often begins with a host's name. */
  static Notice refusing(FindingException refusal) {
    Finding finding = refusal.findings().getFirst();
    String fix = finding.fix() == null ? "" : ": " + finding.fix();
    return new Notice(Tone.WARNING, finding.message() + fix + ".");
  }

  Tone tone() {
    return tone;
  }

  String text() {
    return text;
  }
}
