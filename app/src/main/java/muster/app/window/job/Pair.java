package muster.app.window.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A row of a table of variables. */
public record Pair(String name, String value) {
  static final Pair BLANK = new Pair("", "");

  /** Leaves out blank rows, and refuses a value with no name and a name given twice. */
  static Map<String, String> toMap(List<Pair> pairs) {
    Map<String, String> map = new LinkedHashMap<>();
    for (Pair pair : pairs) {
      String name = pair.name().strip();
      if (name.isEmpty() && pair.value().isEmpty()) continue;
      if (name.isEmpty()) throw new IllegalArgumentException(pair.value() + " has no name");
      if (map.put(name, pair.value()) != null) {
        throw new IllegalArgumentException(name + " is given twice");
      }
    }
    return map;
  }
}
