package muster.engine.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong, where, and what to do.
 *
 * @param id stable, as in {@code unknown-parameter}
 * @param message the fact on its first line; further lines may give the evidence
 * @param hosts every host concerned, each name in full
 */
public record Finding(
    String id, Severity severity, String message, List<String> hosts, @Nullable String fix) {
  public Finding {
    hosts = List.copyOf(hosts);
  }

  public static Finding error(String id, String message, @Nullable String fix) {
    return new Finding(id, Severity.ERROR, message, List.of(), fix);
  }

  public static Finding warning(String id, String message, @Nullable String fix) {
    return new Finding(id, Severity.WARNING, message, List.of(), fix);
  }

  public static Finding note(String id, String message, @Nullable String fix) {
    return new Finding(id, Severity.NOTE, message, List.of(), fix);
  }

  public Finding on(List<String> concerned) {
    return new Finding(id, severity, message, concerned, fix);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The form for a terminal, with no newline at its end. */
  public String text() {
    String body = fix == null ? message : message + "\nfix: " + fix;
    return severity.word() + "[" + id + "]: " + body.replace("\n", "\n  ");
  }
}
