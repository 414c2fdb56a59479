package muster.engine.check.rules;

import java.util.List;
import java.util.Objects;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.job.MpirunLine;
import muster.engine.job.Origin;
import muster.engine.job.Settings;

public final class IgnoredSource extends Rule {
  public IgnoredSource() {
    super(
        "ignored-source",
        "Open MPI 5 does not take the control network from an OMPI_MCA_ variable or from mca-params.conf.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    if (!settings.target().isSince(5, 0)) return;
    for (Settings.Setting setting :
        settings
            .effective()
            .filter(each -> each.name().matches("oob_tcp_(if_)?(in|ex)clude"))
            .toList()) {
      Origin origin = setting.origin();
      if (origin.kind() != Origin.Kind.FILE
          && !origin.place().startsWith(MpirunLine.PARAMETER_PREFIX)) continue;
      String right = Objects.requireNonNull(setting.declared()).name();
      out.add(
          warning(
                  settings.target().label()
                      + " ignores "
                      + setting.name()
                      + " when it comes from "
                      + origin.text())
              .about(setting.name())
              .with(Remedy.rename(setting.name(), right, setting.value())));
    }
  }
}
