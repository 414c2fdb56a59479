package muster.engine.check.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.ComponentList;
import muster.engine.catalog.Framework;
import muster.engine.catalog.Target;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.text.Nearest;
import muster.transport.TransportKind;
import org.jspecify.annotations.Nullable;

public final class UnknownComponent extends Rule {
  public UnknownComponent() {
    super(
        "unknown-component",
        "A list names a component that no version has. Open MPI stops at one that is to be used, and passes over one that is to be avoided.");
  }

  @Override
  public void check(Settings settings, List<Finding> out) {
    Target target = settings.target();
    for (Settings.Setting setting : settings.effective().toList()) {
      Framework framework = setting.name().contains("_") ? null : frameworkOf(setting, target);
      if (framework == null) continue;
      ComponentList list = ComponentList.parse(setting.value().strip()).tidied();
      List<String> valid =
          target.isOpenMpi() ? framework.componentsOf(target) : Catalogue.of(target).transports();
      Map<String, String> meant = misspelt(list, framework, target, valid);
      if (meant.isEmpty()) continue;
      boolean fatal = !target.isOpenMpi() || (!list.excludes() && isOpened(framework, settings));
      boolean harmless =
          !fatal && (!list.excludes() || meant.values().stream().allMatch(String::isEmpty));
      String message =
          "%s names %s, which is not among its components: %s"
              .formatted(
                  setting.name(), String.join(" and ", meant.keySet()), String.join(", ", valid));
      out.add(
          finding(fatal ? Severity.ERROR : harmless ? Severity.NOTE : Severity.WARNING, message)
              .about(setting.name())
              .with(
                  Edits.setList(setting.name(), list.map(name -> meant.getOrDefault(name, name)))));
    }
  }

  /** Each unknown name with the one that was meant, or with "" when none is near. */
  private static Map<String, String> misspelt(
      ComponentList list, Framework framework, Target target, List<String> valid) {
    Map<String, String> meant = new LinkedHashMap<>();
    for (String name : list.names()) {
      if (framework.components().containsKey(name)
          || (!target.isOpenMpi() && TransportKind.named(name) != null)) continue;
      Optional<String> right = meaning(name, valid);
      if (!framework.open() || (right.isPresent() && framework.name().matches("coll|plm"))) {
        meant.put(name, right.orElse(""));
      }
    }
    return meant;
  }

  private static @Nullable Framework frameworkOf(Settings.Setting setting, Target target) {
    return Catalogue.framework(setting.name())
        .filter(each -> target.isOpenMpi() || each.name().equals("btl"))
        .orElse(null);
  }

  /** Open MPI looks at mtl only if it considers the cm layer. */
  static boolean isOpened(Framework framework, Settings settings) {
    return !framework.name().equals("mtl") || settings.components("pml").allows("cm");
  }

  private static Optional<String> meaning(String name, List<String> valid) {
    List<String> synonyms =
        switch (name) {
          case "verbs", "ib", "ibv", "infiniband" -> List.of("openib");
          case "shm", "shmem" -> List.of("vader", "sm");
          default -> List.of();
        };
    return synonyms.stream().filter(valid::contains).findFirst().or(() -> Nearest.to(name, valid));
  }
}
