package muster.engine.fold;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reduces an error to what ranks with the same fault have in common. Numbers, addresses and host
 * names in messages do not count. Exception classes, frames and their line numbers do.
 */
final class Shapes {
  private static final Pattern FRAME = Pattern.compile("\t+at ");
  private static final Pattern HIDDEN_CLASS = Pattern.compile("/0x\\p{XDigit}+");
  private static final Pattern THROWN =
      Pattern.compile(
          "(Exception in thread \".*?\" |\t*Caused by: |\t+Suppressed: )?([\\w$.]+)(?=:|$)");
  private static final Pattern NAME = Pattern.compile("\\w(?:[\\w.-]*\\w)?");
  private static final Pattern NUMBER =
      Pattern.compile(
          "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|0x\\p{XDigit}+|@\\p{XDigit}{4,}\\b"
              + "|(?<![\\w:])\\p{XDigit}{0,4}(?::\\p{XDigit}{0,4}){2,7}(?![\\w:.])"
              + "|-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?");

  /** Their messages are names in the program, whose digits count. */
  private static final Set<String> NAMING_CODE =
      Set.of(
          "java.lang.NoClassDefFoundError",
          "java.lang.ClassNotFoundException",
          "java.lang.NoSuchMethodError",
          "java.lang.NoSuchFieldError");

  private final Set<String> hosts;

  Shapes(Collection<String> hosts) {
    this.hosts = Set.copyOf(hosts);
  }

  String of(String text) {
    StringBuilder shape = new StringBuilder(text.length());
    text.lines().forEach(line -> shape.append(ofLine(line, shape.isEmpty())).append('\n'));
    return shape.toString();
  }

  private String ofLine(String line, boolean first) {
    if (FRAME.matcher(line).lookingAt()) {
      return line.contains("/0x") ? HIDDEN_CLASS.matcher(line).replaceAll("") : line;
    }
    Matcher thrown = THROWN.matcher(line);
    if (!thrown.lookingAt() || (!first && thrown.group(1) == null)) return ofMessage(line);
    String type = thrown.group(2);
    if (NAMING_CODE.contains(type)) {
      return ofMessage(line.substring(0, thrown.start(2))) + line.substring(thrown.start(2));
    }
    return ofMessage(line.substring(0, thrown.start(2)))
        + (hosts.contains(type) ? "\0" : type)
        + ofMessage(line.substring(thrown.end()));
  }

  private String ofMessage(String message) {
    String unnamed =
        NAME.matcher(message).replaceAll(name -> hosts.contains(name.group()) ? "\0" : "$0");
    return NUMBER.matcher(unnamed).replaceAll("#");
  }
}
