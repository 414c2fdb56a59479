package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Job;
import muster.engine.text.ShellWords;

public final class UnknownParameter implements Rule {
  @Override
  public String id() {
    return "unknown-parameter";
  }

  @Override
  public String explanation() {
    return "No parameter has this name. mpirun would ignore it in silence.";
  }

  @Override
  public List<Finding> check(Job job) {
    List<Finding> findings = new ArrayList<>();
    job.parameters()
        .forEach(
            (name, value) -> {
              if (Catalogue.of(Target.of(job.target())).find(name).isPresent()) return;
              Optional<String> nearest = Catalogue.of(Target.EMBEDDED).nearest(name);
              // Open MPI has hundreds that the catalogue does not list.
              if (nearest.isEmpty() && !job.target().equals(Job.EMBEDDED)) return;
              findings.add(
                  Finding.error(
                      id(),
                      ShellWords.quote(name) + " is not a parameter, so it would have no effect",
                      nearest
                          .map(right -> "--mca " + right + " " + ShellWords.quote(value))
                          .orElse("remove it; muster info lists the parameters")));
            });
    return findings;
  }
}
