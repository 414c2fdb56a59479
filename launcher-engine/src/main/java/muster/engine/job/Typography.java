package muster.engine.job;

import java.util.regex.Pattern;

/** Undoes what mail programs, word processors and web pages do to a command. */
final class Typography {
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\uFEFF\\u200B-\\u200F\\u2060\\u00AD]");
  private static final Pattern SPACE = Pattern.compile("\\h");
  private static final Pattern LONG_DASH_FIRST =
      Pattern.compile("(?<!\\S)-?[\\u2013-\\u2015]-?(?=\\p{L})");
  private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2015\\u2212]");
  private static final Pattern SINGLE_QUOTE = Pattern.compile("[\\u2018-\\u201B]");
  private static final Pattern DOUBLE_QUOTE = Pattern.compile("[\\u201C-\\u201F]");

  private Typography() {}

  static String plain(String text) {
    String plain = INVISIBLE.matcher(text).replaceAll("").replace('\u02C6', '^');
    plain = SPACE.matcher(plain).replaceAll(" ");
    plain = LONG_DASH_FIRST.matcher(plain).replaceAll("--");
    plain = DASH.matcher(plain).replaceAll("-");
    plain = SINGLE_QUOTE.matcher(plain).replaceAll("'");
    return DOUBLE_QUOTE.matcher(plain).replaceAll("\"");
  }

  /** For a word that stands where an option may. */
  static String option(String word) {
    return !word.isEmpty() && DASH.matcher(word).lookingAt() ? plain(word) : word;
  }
}
