package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.cluster.Cluster;
import muster.engine.plan.Plan;

public final class UnsetVariable implements Rule {
  @Override
  public String id() {
    return "unset-variable";
  }

  @Override
  public String explanation() {
    return "A variable that is to be passed on is not set here.";
  }

  @Override
  public List<Finding> check(Plan plan, Cluster cluster) {
    return plan.job().forwardedVariables().stream()
        .filter(name -> !plan.environment().containsKey(name))
        .map(
            name ->
                Finding.warning(
                    id(),
                    name + " is not set here, so -x has nothing to pass on",
                    "export it, or write -x " + name + "=VALUE"))
        .toList();
  }
}
