package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Settings;
import muster.transport.param.TransportList;

public final class OpenMpiOnly extends Rule {
  public OpenMpiOnly() {
    super(
        "open-mpi-only",
        "Only Open MPI acts on this parameter or transport. Muster's runtime accepts it so that pasted lines run.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    if (settings.target().isOpenMpi()) return;
    List<String> names = new ArrayList<>();
    for (Settings.Setting setting : settings.all()) {
      if (setting.declared() != null && !setting.declared().embedded()) names.add(setting.name());
    }
    TransportList.OPEN_MPI_ONLY.stream()
        .filter(settings.components("btl")::asksFor)
        .forEach(name -> names.add("btl " + name));
    if (names.isEmpty()) return;
    out.add(
        note("Muster's runtime ignores what only Open MPI acts on: " + String.join(", ", names))
            .about(names.size() == 1 ? names.getFirst() : null));
  }
}
