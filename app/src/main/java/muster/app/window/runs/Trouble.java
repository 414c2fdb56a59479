package muster.app.window.runs;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.text.Ranges;
import org.jspecify.annotations.Nullable;

/** A card in a run's list of errors: a folded trace, or one of Muster's own findings. */
public record Trouble(
    Tone tone,
    String heading,
    String note,
    String text,
    String fix,
    List<String> hosts,
    @Nullable FoldedError error) {

  /** What ended a rank, then warnings and printed traces, and last what only followed. */
  static final Comparator<Trouble> GRAVEST_FIRST =
      Comparator.comparing(Trouble::isKnockOn).thenComparing(each -> each.tone() != Tone.BAD);

  static Trouble of(FoldedError error) {
    Tone tone = error.id().equals(FoldedError.PRINTED) ? Tone.WARNING : Tone.BAD;
    return new Trouble(
        error.knockOn() ? Tone.STOPPED : tone,
        Phrases.sentence(error.heading()),
        error.count() > 1 ? Phrases.count(error.count(), "time") : "",
        error.text().stripTrailing(),
        error.fix(),
        error.hosts(),
        error);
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
        null);
  }

  public boolean isKnockOn() {
    return error != null && error.knockOn();
  }

  /** Each concerned rank's own text. */
  Map<Integer, String> variants() {
    return error == null ? Map.of() : error.variants();
  }

  /** The same while more ranks join the card. */
  String key() {
    return tone + text;
  }

  String asText() {
    return heading + "\n" + text + "\n" + (fix.isEmpty() ? "" : "Fix: " + fix + "\n");
  }
}
