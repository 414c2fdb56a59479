package muster.app.window.ui;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Text as the window words it. */
public final class Phrases {
  private Phrases() {}

  /** "0.8 s", "2 min 05 s", "3 h 20 min". */
  public static String duration(Duration time) {
    if (time.toMinutes() == 0) return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1e3);
    if (time.toHours() == 0) {
      return String.format(Locale.ROOT, "%d min %02d s", time.toMinutes(), time.toSecondsPart());
    }
    return String.format(Locale.ROOT, "%d h %02d min", time.toHours(), time.toMinutesPart());
  }

  /** "1 line", "10,000 lines". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** "14:05:09" today, "3 Mar 14:05" on another day of this year, else "3 Mar 2025". */
  public static String moment(Instant instant) {
    ZonedDateTime time = instant.atZone(ZoneId.systemDefault());
    LocalDate today = LocalDate.now(time.getZone());
    String earlier = time.getYear() == today.getYear() ? "d MMM HH:mm" : "d MMM yyyy";
    String pattern = time.toLocalDate().equals(today) ? "HH:mm:ss" : earlier;
    return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(time);
  }

  public static String sentence(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
