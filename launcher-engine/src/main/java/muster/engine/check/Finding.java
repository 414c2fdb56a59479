package muster.engine.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong, where, and what to do.
 *
 * @param id stable, as in {@code unknown-parameter}
 * @param message the fact on its first line; further lines may give the evidence
 * @param hosts every host concerned, each name in full
 * @param remedy the fix as an edit, where Muster can make it
 * @param parameter the one at fault, as the job spells it
 */
public record Finding(
    String id,
    Severity severity,
    String message,
    List<String> hosts,
    @Nullable String fix,
    @Nullable Remedy remedy,
    @Nullable String parameter) {
  public Finding {
    hosts = List.copyOf(hosts);
  }

  public Finding(
      String id, Severity severity, String message, List<String> hosts, @Nullable String fix) {
    this(id, severity, message, hosts, fix, null, null);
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
    return new Finding(id, severity, message, concerned, fix, remedy, parameter);
  }

  /** The edit's label becomes the advice, unless there is some already. */
  public Finding with(@Nullable Remedy edit) {
    String advice = fix == null && edit != null ? edit.advice() : fix;
    return new Finding(id, severity, message, hosts, advice, edit, parameter);
  }

  public Finding advising(String advice) {
    return new Finding(id, severity, message, hosts, advice, remedy, parameter);
  }

  /** Gives advice only where no edit has been found. */
  public Finding orAdvising(String advice) {
    return fix == null ? advising(advice) : this;
  }

  public Finding about(@Nullable String name) {
    return new Finding(id, severity, message, hosts, fix, remedy, name);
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
