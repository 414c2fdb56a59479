package muster.engine.check.rules;

import java.util.List;
import java.util.Locale;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Settings;
import muster.transport.param.Parameter;

public final class ListGrammar extends Rule {
  public ListGrammar() {
    super(
        "list-grammar",
        "A list of components either names those to use or, after one leading ^, those to avoid. Open MPI also keeps spaces and capitals as part of a name.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    for (Settings.Setting setting : settings.effective().toList()) {
      if (!setting.is(Parameter.Type.TRANSPORTS) && !setting.is(Parameter.Type.COMPONENTS)) {
        continue;
      }
      boolean strict = settings.target().isOpenMpi();
      ComponentList list = ComponentList.parse(strict ? setting.value() : setting.value().strip());
      if (list.names().stream().anyMatch(name -> name.contains("^"))) {
        out.add(
            error(setting + " has a ^ inside it, but one ^ at the start excludes the whole list")
                .about(setting.name())
                .with(Edits.setList(setting.name(), withOneCaret(list))));
      } else if (strict
          && list.names().stream()
              .anyMatch(name -> !name.equals(name.strip().toLowerCase(Locale.ROOT)))) {
        out.add(
            error(
                    setting
                        + " has a space or a capital letter, which Open MPI takes as part of a name")
                .about(setting.name())
                .with(Edits.setList(setting.name(), list.tidied())));
      }
    }
  }

  private static ComponentList withOneCaret(ComponentList list) {
    List<String> marked =
        list.names().stream().filter(name -> list.excludes() || name.contains("^")).toList();
    return new ComponentList(true, marked).tidied();
  }
}
