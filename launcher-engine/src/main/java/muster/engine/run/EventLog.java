package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run's events as they come, one JSON object a line. Written by hand because loading a JSON
 * library would take longer than a short job does.
 */
final class EventLog implements AutoCloseable {
  static final String FILE = "events.jsonl";
  static final int VERSION = 1;

  private final OutputStream out;
  private boolean torn;

  EventLog(Path folder) throws IOException {
    out = new FileOutputStream(folder.resolve(FILE).toFile());
  }

  /** Writes an event with these names and values; null values are left out. */
  synchronized void write(String event, @Nullable Object... fields) throws IOException {
    StringBuilder line = new StringBuilder("{\"event\":\"" + event + "\",\"time\":");
    line.append(System.currentTimeMillis());
    for (int i = 0; i < fields.length; i += 2) {
      Object value = fields[i + 1];
      if (value != null) append(line.append(",\"").append(fields[i]).append("\":"), value);
    }
    // A full disk may have taken part of the last line.
    if (torn) line.insert(0, '\n');
    torn = true;
    out.write(line.append("}\n").toString().getBytes(UTF_8));
    torn = false;
  }

  private static void append(StringBuilder json, Object value) {
    if (value instanceof Collection<?> items) {
      json.append('[');
      for (Object item : items) append(separate(json), item);
      json.append(']');
    } else if (value instanceof Map<?, ?> map) {
      json.append('{');
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        if (entry.getValue() == null) continue;
        append(separate(json), entry.getKey());
        append(json.append(':'), entry.getValue());
      }
      json.append('}');
    } else {
      appendSingle(json, value);
    }
  }

  private static void appendSingle(StringBuilder json, Object value) {
    String text = value.toString();
    if (value instanceof Number || value instanceof Boolean) json.append(text);
    else appendText(json, value instanceof Enum<?> ? text.toLowerCase(Locale.ROOT) : text);
  }

  private static StringBuilder separate(StringBuilder json) {
    char last = json.charAt(json.length() - 1);
    return last == '[' || last == '{' ? json : json.append(',');
  }

  private static void appendText(StringBuilder json, String text) {
    json.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\"\\\n\t".indexOf(c);
      if (named >= 0) {
        json.append('\\').append("\"\\nt".charAt(named));
      } else if (c < ' ' || Character.isSurrogate(c)) {
        json.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        json.append(c);
      }
    }
    json.append('"');
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }
}
