package muster.engine.job;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.engine.text.Nearest;
import muster.transport.param.Catalog;

/** Parameters' names as users give them: misspelt, or by a synonym. */
public final class ParameterNames {
  private ParameterNames() {}

  public static Optional<String> nearest(String name) {
    return Nearest.to(
        name,
        Catalog.all().stream()
            .flatMap(known -> Stream.concat(Stream.of(known.name()), known.synonyms().stream()))
            .toList());
  }

  /** Overrides an earlier value, also one that was set under a synonym. */
  public static void set(Map<String, String> parameters, String name, String value) {
    Catalog.find(name)
        .ifPresent(
            known ->
                parameters
                    .keySet()
                    .removeIf(
                        other ->
                            !other.equals(name) && Catalog.find(other).equals(Optional.of(known))));
    parameters.put(name, value);
  }
}
