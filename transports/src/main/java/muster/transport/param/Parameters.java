package muster.transport.param;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The user's values over the catalogue's defaults. Names that it does not hold are ignored. */
public final class Parameters {
  private final Map<String, String> values = new HashMap<>();

  private Parameters() {}

  public static Parameters of(Map<String, String> given) {
    Parameters parameters = new Parameters();
    for (Map.Entry<String, String> entry : given.entrySet()) {
      Parameter parameter = Catalog.find(entry.getKey()).orElse(null);
      if (parameter == null) continue;
      String value = entry.getValue().strip();
      String earlier = parameters.values.put(parameter.name(), value);
      if (earlier != null && !earlier.equals(value)) {
        throw new ParameterException(
            parameter.name(),
            parameter.name() + " is set under two names, to " + earlier + " and to " + value,
            "keep only " + parameter.name());
      }
    }
    return parameters;
  }

  public boolean isSet(Parameter parameter) {
    return !values.getOrDefault(parameter.name(), "").isEmpty();
  }

  public String text(Parameter parameter) {
    String value = values.getOrDefault(parameter.name(), "");
    return value.isEmpty() ? parameter.defaultValue() : value;
  }

  /** Throws ParameterException unless the value fits the parameter's type. */
  public void check(Parameter parameter) {
    switch (parameter.type()) {
      case NUMBER -> number(parameter);
      case TRANSPORTS -> TransportList.parse(parameter, text(parameter));
      case INTERFACES -> InterfaceList.parse(parameter, text(parameter));
      case DEVICES -> DeviceList.parse(parameter, text(parameter));
      case CHOICE -> {
        if (parameter.embedded() && isSet(parameter)) choice(parameter);
      }
      case COMPONENTS, BOOLEAN, TEXT -> {}
    }
  }

  /** One of the parameter's choices. */
  public String choice(Parameter parameter) {
    String word = text(parameter).toLowerCase(Locale.ROOT);
    if (parameter.choices().contains(word)) return word;
    throw new ParameterException(
        parameter.name(),
        parameter.name()
            + " takes one of "
            + String.join(", ", parameter.choices())
            + ", not "
            + text(parameter),
        "use one of those, or leave " + parameter.name() + " unset");
  }

  public long number(Parameter parameter) {
    String text = text(parameter);
    int unit = "kmg".indexOf(text.toLowerCase(Locale.ROOT).charAt(text.length() - 1)) + 1;
    try {
      String digits = unit == 0 ? text : text.substring(0, text.length() - 1);
      boolean isHex = digits.regionMatches(true, 0, "0x", 0, 2);
      long count = isHex ? Long.parseLong(digits.substring(2), 16) : Long.parseLong(digits);
      long number = Math.multiplyExact(count, 1L << (10 * unit));
      if (number >= parameter.min() && number <= parameter.max()) return number;
    } catch (NumberFormatException | ArithmeticException e) {
      throw badNumber(parameter, text);
    }
    throw badNumber(parameter, text);
  }

  private static ParameterException badNumber(Parameter parameter, String text) {
    return new ParameterException(
        parameter.name(),
        parameter.name()
            + " takes a whole number from "
            + parameter.min()
            + " to "
            + parameter.max()
            + ", not "
            + text,
        "--mca " + parameter.name() + " " + parameter.defaultValue());
  }

  static List<String> entries(String list) {
    List<String> entries = new ArrayList<>();
    for (String entry : list.split(",", -1)) {
      if (!entry.isBlank()) entries.add(entry.strip());
    }
    return entries;
  }
}
