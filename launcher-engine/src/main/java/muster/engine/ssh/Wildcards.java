package muster.engine.ssh;

/** The PATTERNS of ssh_config(5): {@code *}, {@code ?}, and lists whose entries may be negated. */
final class Wildcards {
  private Wildcards() {}

  static boolean matchList(String patterns, String text) {
    boolean matched = false;
    for (String pattern : patterns.split(",", -1)) {
      if (pattern.startsWith("!") && match(pattern.substring(1), text)) return false;
      matched |= match(pattern, text);
    }
    return matched;
  }

  private static boolean match(String pattern, String text) {
    if (pattern.indexOf('*') < 0 && pattern.indexOf('?') < 0) return pattern.equals(text);
    String literal = pattern.replaceAll("[^\\w*?]", "\\\\$0");
    return text.matches(literal.replace("?", ".").replaceAll("\\*+", ".*"));
  }
}
