package muster.engine.check;

import java.util.Locale;

/** An error stops a launch; the others do not. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
