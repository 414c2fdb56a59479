package muster.engine.check.rules;

import java.util.List;
import java.util.Objects;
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
    for (String transport : List.of("tcp", "openib", "mx", settings.target().sharedMemory())) {
      List<Settings.Setting> idle =
          settings.effective().filter(each -> tunes(each, transport)).toList();
      if (idle.isEmpty() || btl.allows(transport)) continue;
      String names = idle.stream().map(Settings.Setting::name).collect(Collectors.joining(" and "));
      // Lines often both turn a transport off and silence it.
      boolean harmless =
          idle.stream().allMatch(each -> each.name().matches(".*_(warn_.*|single_copy_mechanism)"));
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

  private static boolean tunes(Settings.Setting setting, String transport) {
    return Objects.requireNonNull(setting.declared()).name().startsWith("btl_" + transport + "_")
        && !setting.value().isBlank();
  }
}
