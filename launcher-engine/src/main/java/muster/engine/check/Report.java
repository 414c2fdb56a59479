package muster.engine.check;

import java.util.List;
import java.util.stream.Stream;
import muster.engine.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a check.
 *
 * @param findings errors first
 * @param plan null if the ranks could not be placed, which is an error
 */
public record Report(List<Finding> findings, @Nullable Plan plan) {
  public Report {
    findings = findings.stream().sorted((a, b) -> a.severity().compareTo(b.severity())).toList();
  }

  public boolean hasErrors() {
    return findings.stream().anyMatch(Finding::isError);
  }

  /** Whether the ranks have a place and a program, so that only the rules stand in the way. */
  public boolean canLaunchAnyway() {
    return plan != null && Checker.obstacles(plan.job()).isEmpty();
  }

  /** With findings from outside the job, such as those on how it was asked for. */
  public Report with(List<Finding> more) {
    return new Report(Stream.concat(more.stream(), findings.stream()).toList(), plan);
  }
}
