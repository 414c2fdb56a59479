package muster.engine.project;

import java.nio.file.Path;
import muster.engine.check.FindingException;
import org.jspecify.annotations.Nullable;

/** What is wrong at a line of the project file that is being read. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;
  private final @Nullable String fix;
  private boolean unknownField;

  Fault(int line, String message, @Nullable String fix) {
    super(message);
    this.line = line;
    this.fix = fix;
  }

  /** Marks it as one that a newer Muster's file may have. */
  Fault ofUnknownField() {
    unknownField = true;
    return this;
  }

  boolean isUnknownField() {
    return unknownField;
  }

  String withFix() {
    return getMessage() + (fix == null ? "" : "; " + fix);
  }

  FindingException in(Path file) {
    return FindingException.error(
        ProjectFile.BAD, file + " line " + line + ": " + getMessage(), fix);
  }
}
