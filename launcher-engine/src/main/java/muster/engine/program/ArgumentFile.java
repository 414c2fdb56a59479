package muster.engine.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.control.RawText;

/** Reads the {@code @file} of a java command: words, quotes, and comments after {@code #}. */
final class ArgumentFile {
  private static final int MAX_BYTES = 4 << 20;

  private final String text;
  private int at;

  private ArgumentFile(String text) {
    this.text = text;
  }

  static List<String> read(Path file) {
    String name = "the argument file " + file;
    try {
      if (!Files.isRegularFile(file)) throw JavaLine.error(name + " does not exist");
      if (Files.size(file) > MAX_BYTES) throw JavaLine.error(name + " is larger than 4 MiB");
      String text = RawText.decode(Files.readAllBytes(file));
      if (text.indexOf(0) >= 0) throw JavaLine.error(name + " is not UTF-8 text");
      return new ArgumentFile(text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n")).words();
    } catch (IOException e) {
      throw JavaLine.error(name + " cannot be read: " + e.getMessage());
    }
  }

  private List<String> words() {
    List<String> words = new ArrayList<>();
    while (at < text.length()) {
      if (text.charAt(at) == '#') {
        while (!atLineEnd()) at++;
      } else if (atSpace()) {
        at++;
      } else {
        words.add(word());
      }
    }
    return words;
  }

  private String word() {
    StringBuilder word = new StringBuilder();
    while (at < text.length() && !atSpace()) {
      char c = text.charAt(at++);
      if (c == '"' || c == '\'') appendQuoted(word, c);
      else word.append(c);
    }
    return word.toString();
  }

  private void appendQuoted(StringBuilder word, char quote) {
    while (!atLineEnd()) {
      char c = text.charAt(at++);
      if (c == quote) return;
      if (c == '\\' && at < text.length()) appendEscaped(word, text.charAt(at++));
      else word.append(c);
    }
  }

  private void appendEscaped(StringBuilder word, char c) {
    if (c == '\n') {
      while (at < text.length() && atSpace()) at++;
    } else {
      int control = "nrtf".indexOf(c);
      word.append(control < 0 ? c : "\n\r\t\f".charAt(control));
    }
  }

  private boolean atSpace() {
    return Character.isWhitespace(text.charAt(at));
  }

  private boolean atLineEnd() {
    return at == text.length() || text.charAt(at) == '\n';
  }
}
