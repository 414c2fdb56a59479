package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.text.Words;

/** Plays a line's carriage returns, backspaces and escape codes as a terminal would. */
final class ShownLine {
  private static final int MAX_BYTES = 64 << 10;

  /** ECMA-48's control sequences, its commands such as a window's title, and its short escapes. */
  private static final Pattern ESCAPE =
      Pattern.compile("\\e(?:\\[([0-?]*+)[ -/]*+([@-~])|][^\\a\\e]*+\\a?|[ -/]*+[0-~])");

  /** A look is the colour plus one, and this flag. */
  private static final int BOLD = 32;

  private final char[] cells;
  private final byte[] looks;
  private int length;
  private int column;
  private int look;

  private ShownLine(String raw) {
    cells = new char[raw.length()];
    looks = new byte[raw.length()];
    Matcher escape = ESCAPE.matcher(raw);
    for (int at = 0; at < raw.length(); ) {
      char next = raw.charAt(at);
      boolean isEscape = next == '\033' && escape.region(at, raw.length()).lookingAt();
      if (!isEscape) put(next);
      if (isEscape && escape.group(2) != null) obey(escape.group(2), escape.group(1));
      at = isEscape ? escape.end() : at + 1;
    }
  }

  static OutputLine of(OutputBlock line) {
    int length = line.length() - (line.endsLine() ? 1 : 0);
    byte[] bytes = line.bytes().array();
    String raw = new String(bytes, line.offset(), Math.min(length, MAX_BYTES), UTF_8);
    if (length > MAX_BYTES) {
      // Of a progress bar it is the last state that counts.
      int tail = line.offset() + length - MAX_BYTES;
      raw = raw.indexOf('\r') < 0 ? raw + "…" : new String(bytes, tail, MAX_BYTES, UTF_8);
    }
    Instant time = Instant.ofEpochMilli(line.timeMillis());
    if (isPlain(raw)) return new OutputLine(line.rank(), line.channel(), time, raw);
    ShownLine shown = new ShownLine(raw);
    String text = new String(shown.cells, 0, shown.length);
    return new OutputLine(line.rank(), line.channel(), time, text, shown.styles());
  }

  private static boolean isPlain(String raw) {
    for (int i = 0; i < raw.length(); i++) {
      if (isControl(raw.charAt(i))) return false;
    }
    return true;
  }

  private static boolean isControl(char c) {
    return c != '\t' && Character.isISOControl(c);
  }

  private void put(char c) {
    if (c == '\r') {
      column = 0;
    } else if (c == '\b') {
      column = Math.max(0, column - 1);
    } else if (!isControl(c)) {
      while (length < column) cells[length++] = ' ';
      cells[column] = c;
      looks[column++] = (byte) look;
      length = Math.max(length, column);
    }
  }

  private void obey(String command, String arguments) {
    switch (command) {
      case "m" -> restyle(arguments.split(";", -1));
      case "K" -> length = arguments.matches("0?") ? Math.min(length, column) : 0;
      case "G" -> column = Math.clamp(number(arguments) - 1L, 0, length);
      default -> {}
    }
  }

  private void restyle(String[] codes) {
    for (int i = 0; i < codes.length; i++) {
      int code = number(codes[i]);
      if (code == 38 || code == 48) {
        // One of 256 colours, or red, green and blue.
        boolean indexed = i + 2 < codes.length && codes[i + 1].equals("5");
        int colour = indexed ? number(codes[i + 2]) : -1;
        if (code == 38) colour(colour < 16 ? colour : -1);
        i += indexed ? 2 : 4;
      } else {
        restyle(code);
      }
    }
  }

  private void restyle(int code) {
    if (code == 0) look = 0;
    if (code == 1) look |= BOLD;
    if (code == 22) look &= ~BOLD;
    if (code == 39) colour(-1);
    if (code >= 30 && code <= 37) colour(code - 30);
    if (code >= 90 && code <= 97) colour(code - 90 + 8);
  }

  private void colour(int colour) {
    look = (look & BOLD) | (colour + 1);
  }

  private static int number(String code) {
    return code.isEmpty() ? 0 : Words.number(code, 0, 9999).orElse(-1);
  }

  private List<OutputLine.Style> styles() {
    List<OutputLine.Style> styles = new ArrayList<>();
    for (int from = 0, to; from < length; from = to) {
      int its = looks[from];
      to = from + 1;
      while (to < length && looks[to] == its) to++;
      if (its != 0) styles.add(new OutputLine.Style(from, to, its % BOLD - 1, its >= BOLD));
    }
    return styles;
  }
}
