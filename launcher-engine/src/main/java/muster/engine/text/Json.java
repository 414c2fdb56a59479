package muster.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Prints maps, lists, strings, numbers and booleans as JSON that diffs well. The layout follows the
 * structure and never the width, so an edit does not move its neighbours.
 */
public final class Json {
  private Json() {}

  /** Ends with a newline. */
  public static String print(Map<String, ?> document) {
    return print(document, "") + "\n";
  }

  private static String print(@Nullable Object value, String indent) {
    String inner = indent + "  ";
    List<String> parts = new ArrayList<>();
    return switch (value) {
      case Map<?, ?> fields -> {
        fields.forEach(
            (name, field) -> parts.add(quote(name.toString()) + ": " + print(field, inner)));
        boolean tall = indent.isEmpty() || fields.values().stream().anyMatch(Json::hasStructure);
        yield "{" + join(parts, tall, indent) + "}";
      }
      case List<?> items -> {
        items.forEach(item -> parts.add(print(item, inner)));
        yield "[" + join(parts, hasStructure(items), indent) + "]";
      }
      case String text -> quote(text);
      case null, default -> String.valueOf(value);
    };
  }

  private static boolean hasStructure(@Nullable Object value) {
    return value instanceof Map
        || (value instanceof List<?> items
            && items.stream().anyMatch(item -> item instanceof Map || item instanceof List));
  }

  private static String join(List<String> parts, boolean tall, String indent) {
    if (!tall) return String.join(", ", parts);
    String newLine = "\n" + indent + "  ";
    return newLine + String.join("," + newLine, parts) + "\n" + indent;
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsCharArray(text));
    for (int point : escaped.codePoints().toArray()) {
      // A lone surrogate is a byte of RawText, and has no form in UTF-8.
      if (Character.getType(point) == Character.SURROGATE) {
        quoted.append("\\u").append(Integer.toHexString(point));
      } else {
        quoted.appendCodePoint(point);
      }
    }
    return quoted.append('"').toString();
  }
}
