package muster.engine.check.rules;

import java.util.List;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Job;

public final class OpenMpiOnly implements Rule {
  @Override
  public String id() {
    return "open-mpi-only";
  }

  @Override
  public String explanation() {
    return "Only Open MPI acts on this parameter. It is accepted so that pasted lines run.";
  }

  @Override
  public List<Finding> check(Job job) {
    List<String> names =
        job.parameters().keySet().stream()
            .filter(
                name ->
                    Catalogue.of(Target.EMBEDDED)
                        .find(name)
                        .filter(known -> !known.embedded())
                        .isPresent())
            .toList();
    if (names.isEmpty() || !job.target().equals(Job.EMBEDDED)) return List.of();
    return List.of(
        Finding.note(
            id(),
            "Muster's runtime ignores what only Open MPI acts on: " + String.join(", ", names),
            null));
  }
}
