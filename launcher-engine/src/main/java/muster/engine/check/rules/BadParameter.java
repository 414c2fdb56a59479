package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Job;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import muster.transport.path.PathChooser;

public final class BadParameter implements Rule {
  @Override
  public String id() {
    return "bad-parameter";
  }

  @Override
  public String explanation() {
    return "A value does not fit its parameter, or two settings contradict each other.";
  }

  @Override
  public List<Finding> check(Job job) {
    List<Finding> findings = new ArrayList<>();
    try {
      Parameters parameters = Parameters.of(job.parameters());
      for (Parameter parameter : Catalog.all()) {
        try {
          parameters.check(parameter);
        } catch (ParameterException e) {
          findings.add(finding(e));
        }
      }
      if (findings.isEmpty()) {
        // It refuses values that are sound alone but clash.
        var _ = new PathChooser(parameters);
      }
    } catch (ParameterException e) {
      findings.add(finding(e));
    }
    return findings;
  }

  private Finding finding(ParameterException failure) {
    return Finding.error(id(), String.valueOf(failure.getMessage()), failure.fix());
  }
}
