package muster.engine.check.rules;

import java.util.List;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.job.Settings;

public final class MissingSelf extends Rule {
  public MissingSelf() {
    super(
        "missing-self",
        "Open MPI's ob1 layer fails without the self transport, even in a program that never sends to itself.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    ComponentList btl = settings.components("btl");
    if (!settings.target().isOpenMpi()
        || btl.allows("self")
        || !settings.components("pml").allows("ob1")) {
      return;
    }
    // Another rule has the cause when the list is malformed or misspelt.
    if (out.stream()
        .anyMatch(finding ->
            finding.id().matches("list-grammar|unknown-component")
                && "btl".equals(finding.parameter()))) {
      return;
    }
    out.add(
        error(
                "btl "
                    + settings.text("btl")
                    + " leaves out self, through which a rank reaches itself")
            .about("btl")
            .with(
                Edits.setList("btl", ComponentList.parse(settings.text("btl")).allowing("self"))));
  }
}
