package muster.engine.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A failure that is already worded for the user. Show its findings, never its stack trace. */
public final class FindingException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Finding> findings;

  public FindingException(Finding finding) {
    this(List.of(finding), null);
  }

  public FindingException(Finding finding, Throwable cause) {
    this(List.of(finding), cause);
  }

  public FindingException(List<Finding> findings) {
    this(findings, null);
  }

  private FindingException(List<Finding> findings, @Nullable Throwable cause) {
    super(findings.stream().map(Finding::text).collect(Collectors.joining("\n")), cause);
    this.findings = List.copyOf(findings);
  }

  public static FindingException error(String id, String message, @Nullable String fix) {
    return new FindingException(Finding.error(id, message, fix));
  }

  public List<Finding> findings() {
    return findings;
  }
}
