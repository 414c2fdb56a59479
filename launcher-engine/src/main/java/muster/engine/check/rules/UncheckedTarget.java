package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Job;

public final class UncheckedTarget implements Rule {
  @Override
  public String id() {
    return "unchecked-target";
  }

  @Override
  public String explanation() {
    return "The job is for Open MPI, whose own traps Muster does not check.";
  }

  @Override
  public List<Finding> check(Job job) {
    if (job.target().equals(Job.EMBEDDED)) return List.of();
    return List.of(
        Finding.note(
            id(),
            "Muster has no rules for "
                + job.target()
                + ", so the job was checked as for its own runtime",
            null));
  }
}
