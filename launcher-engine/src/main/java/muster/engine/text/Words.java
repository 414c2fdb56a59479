package muster.engine.text;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Single words, as users type them and as messages show them. */
public final class Words {
  private static final int LONGEST_SHOWN = 60;

  private Words() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public static List<String> allOf(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
  }

  public static <E extends Enum<E>> Optional<E> constant(Class<E> type, String word) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> constant.name().equalsIgnoreCase(word))
        .findFirst();
  }

  /** Empty unless the word is a decimal number in the range. */
  public static OptionalInt number(String word, int least, int most) {
    if (!word.matches("\\d{1,10}")) return OptionalInt.empty();
    long number = Long.parseLong(word);
    return number < least || number > most ? OptionalInt.empty() : OptionalInt.of((int) number);
  }

  /** {@code 1 slot}, {@code 2 slots}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Quotes what a user wrote, cut short and with nothing in it that a terminal would obey. */
  public static String shown(String text) {
    String cut = text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    return "\"" + cut.replaceAll("\\p{C}", "?") + "\"";
  }

  /** As in {@code 1.5 GiB}. */
  public static String bytes(long count) {
    int power = Math.clamp((63 - Long.numberOfLeadingZeros(count)) / 10, 0, 4);
    long tenths = Math.round(count * 10.0 / (1L << (10 * power)));
    String number =
        tenths % 10 == 0 || tenths >= 1000 ? "" + (tenths + 5) / 10 : "" + tenths / 10.0;
    return number + " " + List.of("B", "KiB", "MiB", "GiB", "TiB").get(power);
  }
}
