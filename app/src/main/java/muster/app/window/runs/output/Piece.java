package muster.app.window.runs.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.engine.run.OutputLine;

/**
 * A stretch of a line that has one look.
 *
 * @param colour one of a terminal's eight, or -1 for the usual one
 * @param found whether it is part of the sought text
 */
record Piece(String text, int colour, boolean bold, boolean found) {
  private static final int TAB_COLUMNS = 8;
  private static final int COLOURS = 8;
  private static final int BOLD = 16;
  private static final int FOUND = 32;

  /** The part of the line that shows in {@code count} columns, the first being {@code left}. */
  static List<Piece> of(OutputLine line, String sought, int left, int count) {
    String text = line.text();
    int[] looks = looksOf(line, sought, Math.min(text.length(), left + count));
    List<Piece> pieces = new ArrayList<>();
    var run = new StringBuilder();
    int column = 0;
    for (int at = 0; at < looks.length; at++) {
      char next = text.charAt(at);
      for (int end = after(next, column); column < end; column++) {
        if (column >= left && column < left + count) run.append(next == '\t' ? ' ' : next);
      }
      if (!run.isEmpty() && (at + 1 == looks.length || looks[at + 1] != looks[at])) {
        int look = looks[at];
        pieces.add(
            new Piece(run.toString(), look % BOLD - 1, (look & BOLD) != 0, (look & FOUND) != 0));
        run.setLength(0);
      }
    }
    return pieces;
  }

  /** The column that follows the first {@code length} characters. */
  static int columnAt(String text, int length) {
    if (text.indexOf('\t') < 0) return length;
    int column = 0;
    for (int at = 0; at < length; at++) column = after(text.charAt(at), column);
    return column;
  }

  /** In any letter case; -1 if it does not start before {@code to}. */
  static int indexOf(String sought, String text, int from, int to) {
    for (int at = from; at < to && !sought.isEmpty(); at++) {
      if (text.regionMatches(true, at, sought, 0, sought.length())) return at;
    }
    return -1;
  }

  private static int after(char written, int column) {
    return written == '\t' ? column + TAB_COLUMNS - column % TAB_COLUMNS : column + 1;
  }

  /** For each character its colour plus one, and the two flags. */
  private static int[] looksOf(OutputLine line, String sought, int length) {
    int[] looks = new int[length];
    for (OutputLine.Style style : line.styles()) {
      int look = (style.colour() % COLOURS + 1) | (style.bold() ? BOLD : 0);
      Arrays.fill(looks, Math.min(style.from(), length), Math.min(style.to(), length), look);
    }
    int at = indexOf(sought, line.text(), 0, length);
    while (at >= 0) {
      int end = Math.min(length, at + sought.length());
      for (; at < end; at++) looks[at] |= FOUND;
      at = indexOf(sought, line.text(), end, length);
    }
    return looks;
  }
}
