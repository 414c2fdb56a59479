package muster.engine.merge;

/** One change to a drawing, which can be accepted without any of the others. */
public final class Difference {
  public enum Kind {
    ADD,
    CHANGE,
    REMOVE
  }

  private final Kind kind;
  private final String subject;
  private final String text;
  private final Source change;

  Difference(Kind kind, String subject, String text, Source change) {
    this.kind = kind;
    this.subject = subject;
    this.text = text;
    this.change = change;
  }

  public Kind kind() {
    return kind;
  }

  /** The name of the host or the switch. */
  public String subject() {
    return subject;
  }

  /** Leaves the subject out, so that a change that many hosts share reads the same for each. */
  public String text() {
    return text;
  }

  void applyTo(Draft draft) {
    change.drawOn(draft);
  }

  @Override
  public String toString() {
    return subject + ": " + text;
  }
}
