package muster.engine.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;

/** Parameters' names as users give them, which may be synonyms. */
public final class ParameterNames {
  private ParameterNames() {}

  /** The name, and the others that some target has for the same parameter. */
  static List<String> all(String name) {
    List<String> names = new ArrayList<>();
    Catalogue.of(Target.EMBEDDED)
        .find(name)
        .ifPresent(known -> {
          names.add(known.name());
          names.addAll(known.synonyms());
        });
    names.add(name);
    return names;
  }

  /** Overrides an earlier value, also one that was set under a synonym. */
  static void set(Map<String, String> parameters, String name, String value) {
    all(name).stream().filter(other -> !other.equals(name)).forEach(parameters::remove);
    parameters.put(name, value);
  }
}
