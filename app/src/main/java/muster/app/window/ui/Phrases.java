package muster.app.window.ui;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Text as the window words it. */
public final class Phrases {
  private static final Pattern CONTROLS = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|\\p{Cntrl}");

  private Phrases() {}

  /** "0.8 s", "2 min 05 s", "3 h 20 min". */
  public static String duration(Duration time) {
    if (time.toMinutes() == 0) return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1e3);
    if (time.toHours() == 0) {
      return String.format(Locale.ROOT, "%d min %02d s", time.toMinutes(), time.toSecondsPart());
    }
    return String.format(Locale.ROOT, "%d h %02d min", time.toHours(), time.toMinutesPart());
  }

  /** As a terminal would leave it: after the last carriage return, and with no colour codes. */
  public static String printable(String line) {
    String text = line.stripTrailing();
    String last = text.substring(text.lastIndexOf('\r') + 1);
    return CONTROLS.matcher(last.replace("\t", "    ")).replaceAll("");
  }

  public static String sentence(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
