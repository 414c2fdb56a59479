package muster.engine.check;

import muster.engine.text.Words;

/** An error stops a launch; the others do not. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE;

  public String word() {
    return Words.of(this);
  }
}
