package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.ComponentList;
import muster.engine.catalog.Framework;
import muster.engine.catalog.Target;
import muster.engine.catalog.Versions;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Severity;
import muster.engine.job.Settings;

public final class MissingComponent extends Rule {
  public MissingComponent() {
    super(
        "missing-component",
        "A list names a component that this version of Open MPI does not have, as with sm from 3.0 to 4.1 and openib in 5.0.");
  }

  private static final Map<String, String> SUCCESSORS =
      Map.of("btl sm", "vader", "btl vader", "sm", "plm rsh", "ssh", "plm ssh", "rsh");

  @Override
  public void check(Settings settings, List<Finding> out) {
    Target target = settings.target();
    if (!target.isOpenMpi()) return;
    for (Settings.Setting setting : settings.effective().toList()) {
      Framework framework = Catalogue.framework(setting.name()).orElse(null);
      if (framework == null || !UnknownComponent.isOpened(framework, settings)) continue;
      ComponentList list = ComponentList.parse(setting.value()).tidied();
      Map<String, String> successors = new LinkedHashMap<>();
      List<String> lines = new ArrayList<>();
      for (String name : list.names()) {
        Versions versions = framework.components().get(name);
        if (versions == null || versions.contains(target)) continue;
        String successor = SUCCESSORS.getOrDefault(setting.name() + " " + name, "");
        // Avoiding what is not there is harmless, unless it lives on under another name.
        if (list.excludes() && (successor.isEmpty() || list.names().contains(successor))) continue;
        successors.put(name, successor);
        lines.add(
            "%s has no %s %s, which exists %s%s"
                .formatted(
                    target.label(),
                    setting.name(),
                    name,
                    versions.text(),
                    instead(name, successor)));
      }
      if (lines.isEmpty()) continue;
      out.add(
          finding(list.excludes() ? Severity.WARNING : Severity.ERROR, String.join("\n", lines))
              .about(setting.name())
              .with(
                  Edits.setList(
                      setting.name(), list.map(name -> successors.getOrDefault(name, name)))));
    }
  }

  private static String instead(String name, String successor) {
    if (!successor.isEmpty()) return "; here it is called " + successor;
    return name.matches("openib|mxm|yalla")
        ? "; InfiniBand and RoCE now go through --mca pml ucx"
        : "";
  }
}
