package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;

public final class UnsetVariable extends Rule {
  public UnsetVariable() {
    super("unset-variable", "A variable that is to be passed on is not set here.");
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    for (String name : scene.job().forwardedVariables()) {
      if (scene.plan().environment().containsKey(name)) continue;
      Remedy drop =
          Remedy.ofJob(
              "remove -x " + name,
              job ->
                  job.toBuilder()
                      .forwardedVariables(
                          job.forwardedVariables().stream()
                              .filter(each -> !each.equals(name))
                              .toList())
                      .build());
      // A line for Open MPI will be run from another shell.
      out.add(
          finding(
                  scene.target().isOpenMpi() ? Severity.NOTE : Severity.WARNING,
                  name + " is not set here, so -x has nothing to pass on")
              .advising("export it, or write -x " + name + "=VALUE")
              .with(drop));
    }
  }
}
