package muster.engine.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import muster.engine.job.Job;
import muster.engine.plan.Plan;

/**
 * Mending one parameter can bring out a fault in the next, as when a filter that is at last spelt
 * right loses to verbs. This extends the gravest finding's fix over those, so that one click will
 * do.
 */
final class FollowUps {
  /** Each costs a whole check. */
  private static final int MOST = 2;

  private FollowUps() {}

  static Report addTo(Report report, Function<Job, Report> checker) {
    Plan plan = report.plan();
    if (plan == null || report.findings().isEmpty()) return report;
    Finding gravest = report.findings().getFirst();
    Remedy whole = gravest.remedy();
    if (whole == null || !isOnParameter(gravest)) return report;
    List<Finding> known = new ArrayList<>(report.findings());
    String advice = String.valueOf(gravest.fix());
    for (int step = 0; step < MOST; step++) {
      Finding next =
          checker.apply(whole.apply(plan.job())).findings().stream()
              .filter(found ->
                  isOnParameter(found) && known.stream().noneMatch(each -> isSame(each, found)))
              .findFirst()
              .orElse(null);
      Remedy more = next == null ? null : next.remedy();
      if (next == null || more == null) break;
      known.add(next);
      whole = whole.and(more);
      advice += "; then " + more.advice() + " (" + next.id() + ")";
    }
    List<Finding> findings = new ArrayList<>(report.findings());
    findings.set(0, gravest.with(whole).advising(advice));
    return new Report(findings, plan);
  }

  private static boolean isOnParameter(Finding finding) {
    return finding.severity() != Severity.NOTE && finding.parameter() != null;
  }

  private static boolean isSame(Finding one, Finding other) {
    return one.id().equals(other.id()) && Objects.equals(one.parameter(), other.parameter());
  }
}
