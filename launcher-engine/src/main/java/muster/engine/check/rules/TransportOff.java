package muster.engine.check.rules;

import java.util.List;
import java.util.stream.Collectors;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Severity;
import muster.engine.job.Settings;

public final class TransportOff extends Rule {
  public TransportOff() {
    super(
        "transport-off", "A parameter tunes a transport that btl turns off, so it has no effect.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    if (out.stream().anyMatch(finding -> finding.isError() && "btl".equals(finding.parameter()))) {
      return;
    }
    ComponentList btl = settings.components("btl");
    for (String transport : List.of("tcp", "openib", "mx")) {
      List<Settings.Setting> idle =
          settings
              .effective()
              .filter(
                  each ->
                      each.name().startsWith("btl_" + transport + "_") && !each.value().isBlank())
              .toList();
      if (idle.isEmpty() || btl.allows(transport)) continue;
      String names = idle.stream().map(Settings.Setting::name).collect(Collectors.joining(" and "));
      // Lines often both turn a transport off and silence it.
      boolean harmless = idle.stream().allMatch(each -> each.name().contains("_warn_"));
      out.add(
          finding(
                  harmless ? Severity.NOTE : Severity.WARNING,
                  names
                      + " will have no effect: btl "
                      + settings.text("btl")
                      + " turns "
                      + transport
                      + " off")
              .about(idle.getFirst().name())
              .with(Edits.unsetAll(idle)));
    }
  }
}
