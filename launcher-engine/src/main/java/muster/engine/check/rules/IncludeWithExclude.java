package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.job.Origin;
import muster.engine.job.Settings;
import muster.transport.param.Parameter;

public final class IncludeWithExclude extends Rule {
  public IncludeWithExclude() {
    super(
        "include-with-exclude",
        "A filter either includes or excludes. With both set, from any source and even if one is empty, Open MPI drops the transport or stops.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    for (Settings.Setting include :
        settings.effective().filter(each -> each.name().endsWith("_include")).toList()) {
      Settings.Setting exclude =
          settings.find(include.name().replace("_include", "_exclude")).orElse(null);
      if (exclude == null || !settings.has(include.name()) || include.is(Parameter.Type.TEXT)) {
        continue;
      }
      Settings.Setting spare = include.value().isBlank() ? include : exclude;
      String source =
          exclude.origin().equals(Origin.JOB) ? "" : " (from " + exclude.origin().text() + ")";
      out.add(
          error(
                  include.name()
                      + " and "
                      + exclude.name()
                      + source
                      + " are both set, but only one may be")
              .about(spare.name())
              .with(Remedy.unset(spare.name())));
    }
  }
}
