package muster.engine.project;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import muster.engine.cluster.Rate;
import muster.engine.text.Nearest;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A JSON value that knows its line, which Jackson's own tree forgets. */
final class Node {
  private static final int LONGEST_INT = "-2147483648".length();

  private final String label;
  private final int line;
  private final JsonToken kind;
  private final String text;
  private final List<Node> items;
  private final Map<String, Node> fields;

  /** Reads the value at the parser's current token. The parser bounds the nesting. */
  Node(JsonParser parser, String label) {
    this.label = label;
    line = parser.currentTokenLocation().getLineNr();
    kind = parser.currentToken();
    text = parser.getString();
    items = kind == JsonToken.START_ARRAY ? new ArrayList<>() : List.of();
    fields = kind == JsonToken.START_OBJECT ? new LinkedHashMap<>() : Map.of();
    while (kind == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(new Node(parser, "an entry of " + label));
    }
    while (kind == JsonToken.START_OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      parser.nextToken();
      fields.put(name, new Node(parser, name));
    }
  }

  /** Requires an object that has no field but these. */
  Node object(String what, String... known) {
    List<String> names = List.of(known);
    fields()
        .forEach((name, value) -> {
          if (!names.contains(name)) {
            throw value
                .fault(
                    Words.shown(name) + " is not a field of " + what, Nearest.advice(name, names))
                .ofUnknownField();
          }
        });
    return this;
  }

  Map<String, Node> fields() {
    expect(kind == JsonToken.START_OBJECT, "an object in { }");
    return fields;
  }

  Node required(String name) {
    Node field = optional(name, Function.identity());
    if (field == null) throw fault(label + " has no \"" + name + "\"", "add it");
    return field;
  }

  /** Null if the field is absent or null. */
  <T> @Nullable T optional(String name, Function<Node, T> reader) {
    Node field = fields().get(name);
    return field == null || field.kind == JsonToken.VALUE_NULL ? null : reader.apply(field);
  }

  <T> T optional(String name, Function<Node, T> reader, T fallback) {
    T value = optional(name, reader);
    return value == null ? fallback : value;
  }

  <T> List<T> list(String name, Function<Node, T> reader) {
    return optional(name, field -> field.items().stream().map(reader).toList(), List.of());
  }

  List<Node> items() {
    expect(kind == JsonToken.START_ARRAY, "a list in [ ]");
    return items;
  }

  String text() {
    expect(kind == JsonToken.VALUE_STRING, "text in quotes");
    return scalar();
  }

  String text(Predicate<String> isValid, String what, String fix) {
    if (isValid.test(text())) return text;
    throw fault(Words.shown(text) + " is not " + what, fix);
  }

  /** Text, or a number or a boolean as it was written. */
  String scalar() {
    expect(kind.isScalarValue() && kind != JsonToken.VALUE_NULL, "text in quotes");
    if (text.indexOf('\0') >= 0) throw fault(label + " holds a NUL character", "remove it");
    return text;
  }

  int number(int least, int most) {
    String wanted = "a whole number from " + least + " to " + most;
    expect(kind == JsonToken.VALUE_NUMBER_INT, wanted);
    long number = text.length() > LONGEST_INT ? Long.MAX_VALUE : Long.parseLong(text);
    expect(number >= least && number <= most, wanted);
    return (int) number;
  }

  Rate rate() {
    return Rate.parse(scalar())
        .orElseThrow(() -> mismatch("a rate such as \"100M\", \"25G\" or \"QDR\""));
  }

  boolean flag() {
    expect(kind.isBoolean(), "true or false");
    return kind == JsonToken.VALUE_TRUE;
  }

  <E extends Enum<E>> E choice(Class<E> type) {
    return Words.constant(type, text())
        .orElseThrow(() ->
            fault(
                    label + " cannot be " + Words.shown(text),
                    Nearest.advice(text, Words.allOf(type)))
                .ofUnknownField());
  }

  Fault fault(String message, @Nullable String fix) {
    return new Fault(line, message, fix);
  }

  private void expect(boolean holds, String wanted) {
    if (!holds) throw mismatch(wanted);
  }

  private Fault mismatch(String wanted) {
    String found =
        switch (kind) {
          case START_OBJECT -> "an object";
          case START_ARRAY -> "a list";
          case VALUE_STRING -> "the text " + Words.shown(text);
          default -> text;
        };
    return fault(label + " cannot be " + found, "give " + wanted);
  }
}
