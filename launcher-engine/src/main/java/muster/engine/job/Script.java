package muster.engine.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands in a piece of a mail or a shell script. Nothing is run. */
final class Script {
  private static final Pattern MAIL_QUOTE = Pattern.compile("(?m)^\\h*(?:>\\h*)+");
  private static final Pattern CONTINUATION = Pattern.compile("\\\\\\h*\\n");
  private static final Pattern WRAPPED_OPTION =
      Pattern.compile("\\n\\h*(?=[-\\u2010-\\u2015\\u2212]{1,2}\\p{L})");
  private static final Pattern PROMPT =
      Pattern.compile(
          "^\\h*(?:\\(\\S+\\)\\h+)?(?:\\[[^\\]]*\\]\\h?[$#%>]\\h*|(?:[\\w.-]+@[^$#%>=]*|[\\w.:~/-]*)[$%>]\\h+"
              + "|[\\w.-]+@[^$#=]*#\\h+|[\\w.:~/-]+#\\h+)");
  private static final Pattern REDIRECTION = Pattern.compile("(?:\\d?>>?|&>>?|<)&?\\h*[^\\s;|&]*");
  private static final Pattern VARIABLE = Pattern.compile("\\$(?:\\{(\\w+)}|(\\w+))");

  private Script() {}

  /** Its lines, with continued and wrapped ones joined, and without quoting marks and prompts. */
  static List<String> lines(String text) {
    String plain = MAIL_QUOTE.matcher(text.replaceAll("\\r\\n?|\\uFEFF", "\n")).replaceAll("");
    plain = CONTINUATION.matcher(plain).replaceAll("");
    plain = WRAPPED_OPTION.matcher(plain).replaceAll(" ");
    return plain.lines().map(line -> PROMPT.matcher(line).replaceFirst("")).toList();
  }

  /**
   * Splits at ; | and &, and drops comments and redirections. What is in plain quotes is kept as it
   * is.
   */
  static List<String> commands(String line) {
    List<String> commands = new ArrayList<>();
    StringBuilder command = new StringBuilder();
    Matcher redirection = REDIRECTION.matcher(line);
    int at = 0;
    while (at < line.length()) {
      char next = line.charAt(at);
      boolean startsWord = at == 0 || Character.isWhitespace(line.charAt(at - 1));
      int end = endOfPart(line, at);
      if (next == '#' && startsWord) break;
      if ((startsWord || !Character.isDigit(next))
          && redirection.region(at, line.length()).lookingAt()) {
        end = redirection.end();
      } else if (";|&".indexOf(next) >= 0) {
        commands.add(command.toString());
        command.setLength(0);
      } else {
        command.append(line, at, end);
      }
      at = end;
    }
    commands.add(command.toString());
    return commands;
  }

  /** Mends the typography outside single quotes, which is how Muster prints any unusual word. */
  static String plain(String line) {
    StringBuilder plain = new StringBuilder();
    int from = 0;
    for (int at = 0; at < line.length(); at = endOfPart(line, at)) {
      if (line.charAt(at) != '\'') continue;
      plain.append(Typography.plain(line.substring(from, at)));
      from = endOfPart(line, at);
      plain.append(line, at, from);
    }
    return plain.append(Typography.plain(line.substring(from))).toString();
  }

  /**
   * Fills in the variables that the script has set, and adds the names of others to {@code unset}.
   */
  static String expand(String command, Map<String, String> variables, Set<String> unset) {
    StringBuilder text = new StringBuilder();
    Matcher variable = VARIABLE.matcher(command);
    boolean inQuotes = false;
    int at = 0;
    while (at < command.length() && text.length() <= PastedLine.LONGEST) {
      char next = command.charAt(at);
      if (next == '"') inQuotes = !inQuotes;
      int end = next == '\\' || (next == '\'' && !inQuotes) ? endOfPart(command, at) : at + 1;
      String value = null;
      if (next == '$' && variable.region(at, command.length()).lookingAt()) {
        String name = Objects.requireNonNullElse(variable.group(1), variable.group(2));
        value = variables.get(name);
        if (value == null) unset.add(name);
        end = variable.end();
      }
      text.append(
          value == null ? command.substring(at, end) : value.replaceAll("[\\\\\"]", "\\\\$0"));
      at = end;
    }
    return text.toString();
  }

  /** Past one character, an escaped one, or a quoted stretch. */
  private static int endOfPart(String line, int at) {
    char first = line.charAt(at);
    if (first == '\\') return Math.min(at + 2, line.length());
    if (first != '\'' && first != '"') return at + 1;
    for (int end = at + 1; end < line.length(); end++) {
      if (line.charAt(end) == first) return end + 1;
      if (first == '"' && line.charAt(end) == '\\') end++;
    }
    return line.length();
  }
}
