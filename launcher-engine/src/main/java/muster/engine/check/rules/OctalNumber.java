package muster.engine.check.rules;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.job.Settings;
import muster.transport.param.Parameter;

public final class OctalNumber extends Rule {
  public OctalNumber() {
    super("octal-number", "Open MPI reads a number that begins with 0 as octal, so 02000 is 1024.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    if (!settings.target().isOpenMpi()) return;
    settings
        .effective()
        .filter(setting ->
            setting.is(Parameter.Type.NUMBER)
                && setting.value().matches("0+([1-9]\\d+|[89])[kmgKMG]?"))
        .forEach(setting ->
            out.add(
                warning(setting + " begins with 0, so Open MPI reads it as octal")
                    .about(setting.name())
                    .with(Remedy.set(setting.name(), setting.value().replaceFirst("^0+", "")))));
  }
}
