package muster.engine.cluster;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A link's nominal speed.
 *
 * @param name as the project file has it: {@code 100M}, {@code 2.5G}, {@code QDR}, or {@code 1xSDR}
 *     for an InfiniBand link that is not four lanes wide
 */
public record Rate(String name, int megabits) {
  private static final int USUAL_LANES = 4;
  private static final Map<String, Integer> LANE_MEGABITS =
      Map.of(
          "SDR", 2_500, "DDR", 5_000, "QDR", 10_000, "FDR10", 10_000, "FDR", 14_000, "EDR", 25_000,
          "HDR", 50_000, "NDR", 100_000, "XDR", 200_000);
  private static final Pattern LANES = Pattern.compile("(?:(1|2|4|8|12)X ?)?([A-Z]DR|FDR10)");
  private static final Pattern BITS =
      Pattern.compile("(\\d{1,6}(?:\\.\\d{1,3})?) ?([MG])(?:BE|BPS|B/S|BIT/S)?");

  /** Reads a name in any letter case, and {@code 10 Gb/s} or {@code 10GbE} too. */
  public static Optional<Rate> parse(String text) {
    String word = text.strip().toUpperCase(Locale.ROOT);
    Matcher lanes = LANES.matcher(word);
    if (lanes.matches()) {
      int width = lanes.group(1) == null ? USUAL_LANES : Integer.parseInt(lanes.group(1));
      String name = (width == USUAL_LANES ? "" : width + "x") + lanes.group(2);
      return Optional.ofNullable(LANE_MEGABITS.get(lanes.group(2)))
          .map(lane -> new Rate(name, lane * width));
    }
    Matcher bits = BITS.matcher(word);
    if (!bits.matches()) return Optional.empty();
    int megabits =
        new BigDecimal(bits.group(1)).movePointRight(bits.group(2).equals("G") ? 3 : 0).intValue();
    return megabits == 0 ? Optional.empty() : Optional.of(ofMegabits(megabits));
  }

  /** For a name that is known to be right. */
  public static Rate of(String name) {
    return parse(name).orElseThrow(() -> new IllegalArgumentException(name + " is not a rate"));
  }

  public static Rate ofMegabits(int megabits) {
    String gigabits = BigDecimal.valueOf(megabits, 3).stripTrailingZeros().toPlainString();
    return new Rate(megabits < 1000 ? megabits + "M" : gigabits + "G", megabits);
  }

  /** The usual ones, slowest first. */
  public static List<Rate> choices(LinkKind kind) {
    String names =
        switch (kind) {
          case ETHERNET -> "100M 1G 2.5G 10G 25G 40G 50G 100G 200G 400G";
          case INFINIBAND -> "SDR DDR QDR FDR10 FDR EDR HDR NDR";
          case MYRINET -> "2G 10G";
        };
    return Stream.of(names.split(" ")).map(Rate::of).toList();
  }

  public static Rate faster(Rate one, Rate other) {
    return other.megabits > one.megabits ? other : one;
  }

  /** {@code QDR (40 Gb/s)} or {@code 10 Gb/s}. */
  public String label() {
    String plain = ofMegabits(megabits).name;
    String speed = plain.replaceFirst("[MG]", " $0b/s");
    return plain.equals(name) ? speed : name + " (" + speed + ")";
  }

  @Override
  public String toString() {
    return name;
  }
}
