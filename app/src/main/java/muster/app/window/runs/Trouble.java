package muster.app.window.runs;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/**
 * A card in a run's list of errors: a folded trace, or one of Muster's own findings.
 *
 * @param variants each concerned rank's own text
 */
public record Trouble(
    Tone tone,
    String heading,
    String note,
    String text,
    String fix,
    List<String> hosts,
    Map<Integer, String> variants) {

  static Trouble of(FoldedError error) {
    boolean fatal = !error.knockOn() && !error.id().equals(FoldedError.PRINTED);
    return new Trouble(
        fatal ? Tone.BAD : Tone.WARNING,
        Phrases.sentence(error.heading()),
        noteOn(error),
        error.text().stripTrailing(),
        error.fix(),
        error.hosts(),
        error.variants());
  }

  static Trouble of(Finding finding) {
    String where = finding.hosts().isEmpty() ? "" : " on " + Ranges.foldHosts(finding.hosts());
    return new Trouble(
        Findings.toneOf(finding),
        Phrases.sentence(finding.severity().word()) + where,
        finding.id(),
        finding.message(),
        Objects.requireNonNullElse(finding.fix(), ""),
        finding.hosts(),
        Map.of());
  }

  /** This card with one rank's own words, where they differ. */
  Trouble asSeenBy(int rank) {
    String own = variants.getOrDefault(rank, text).stripTrailing();
    if (own.equals(text)) return this;
    return new Trouble(tone, heading, "as rank " + rank + " had it", own, fix, hosts, variants);
  }

  String asText() {
    return heading + "\n" + text + "\n" + (fix.isEmpty() ? "" : "Fix: " + fix + "\n");
  }

  private static String noteOn(FoldedError error) {
    if (error.knockOn()) return "follows from another rank's failure";
    if (error.varies()) return "details differ: pick a rank to see its own";
    return error.count() > 1 ? Words.count(error.count(), "time") + ", shown once" : "";
  }
}
