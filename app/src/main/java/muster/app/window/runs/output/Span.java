package muster.app.window.runs.output;

/** The selected lines: from where the selection began to where it is now, both included. */
record Span(long anchor, long lead) {
  static final Span NONE = new Span(-1, -1);

  long first() {
    return Math.min(anchor, lead);
  }

  long last() {
    return Math.max(anchor, lead);
  }

  boolean contains(long line) {
    return line >= first() && line <= last();
  }
}
