package muster.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words as a POSIX shell quotes and splits them. Nothing is ever expanded. */
public final class ShellWords {
  private static final Pattern PLAIN = Pattern.compile("[\\w@+:,./-][\\w@%+=:,./-]*");

  private ShellWords() {}

  public static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
  }

  /**
   * Honours both kinds of quote, backslashes and continued lines.
   *
   * @throws IllegalArgumentException if a quote is left open
   */
  public static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    int at = 0;
    while (at < line.length()) {
      char next = line.charAt(at);
      if (line.startsWith("\\\n", at) || line.startsWith("\\\r\n", at)) {
        at = line.indexOf('\n', at) + 1;
      } else if (" \t\r\n".indexOf(next) >= 0) {
        if (inWord) words.add(word.toString());
        word.setLength(0);
        inWord = false;
        at++;
      } else {
        inWord = true;
        at = next == '\'' || next == '"' ? readQuoted(line, at, word) : readPlain(line, at, word);
      }
    }
    if (inWord) words.add(word.toString());
    return words;
  }

  private static int readPlain(String line, int at, StringBuilder word) {
    int literal = line.charAt(at) == '\\' && at + 1 < line.length() ? at + 1 : at;
    word.append(line.charAt(literal));
    return literal + 1;
  }

  private static int readQuoted(String line, int open, StringBuilder word) {
    char quote = line.charAt(open);
    int at = open + 1;
    while (at < line.length()) {
      char next = line.charAt(at++);
      if (next == quote) return at;
      boolean escape =
          quote == '"'
              && next == '\\'
              && at < line.length()
              && "$`\"\\\n".indexOf(line.charAt(at)) >= 0;
      if (escape) next = line.charAt(at++);
      if (!escape || next != '\n') word.append(next);
    }
    throw new IllegalArgumentException(
        "the " + quote + " at column " + (open + 1) + " is never closed");
  }
}
