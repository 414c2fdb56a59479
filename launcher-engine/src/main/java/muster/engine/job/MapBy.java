package muster.engine.job;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.text.Nearest;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A value of {@code --map-by}, such as {@code ppr:2:node:oversubscribe}.
 *
 * @param exact false if it says more about places within a host than Muster follows
 */
record MapBy(
    Mapping mapping, @Nullable Integer ranksPerHost, boolean oversubscribe, boolean exact) {
  private static final List<String> PARTS_OF_HOST =
      List.of("hwthread", "l1cache", "l2cache", "l3cache", "socket", "package", "numa", "board");
  private static final Pattern PER = Pattern.compile("ppr:(\\d+):(\\w+)(.*)");
  private static final Pattern MODIFIER =
      Pattern.compile(
          "pe=\\d+|pe-list=.*|span|(no)?oversubscribe|hwtcpus|corecpus|(no)?inherit|display\\w*|");

  static MapBy parse(String text) {
    String policy = text.toLowerCase(Locale.ROOT);
    Matcher per = PER.matcher(policy);
    boolean counted = per.matches();
    List<String> words =
        List.of((counted ? per.group(2) + per.group(3) : policy).split("[:,]", -1));
    String unit = words.getFirst();
    List<String> modifiers = words.subList(1, words.size());
    // A core is a slot here, and Open MPI 5 lets a modifier stand alone.
    boolean plain =
        List.of("slot", "node", "core").contains(unit) || (unit.isEmpty() && words.size() > 1);
    if ((!plain && !isPartOfHost(unit))
        || !modifiers.stream().allMatch(MODIFIER.asMatchPredicate())) {
      throw Arguments.bad(
          Option.MAP_BY + " cannot be " + Words.shown(text),
          Nearest.advice(unit, Words.allOf(Mapping.class)));
    }
    boolean byNode = unit.equals("node");
    return new MapBy(
        byNode && !counted ? Mapping.NODE : Mapping.SLOT,
        byNode && counted
            ? Integer.valueOf(MpirunLine.number(Option.MAP_BY, per.group(1), 1, Job.MAX_RANKS))
            : null,
        modifiers.contains("oversubscribe"),
        plain
            && (byNode || !counted)
            && modifiers.stream().allMatch(word -> word.endsWith("oversubscribe")));
  }

  /** Whether it names something between a core and a host, with or without modifiers. */
  static boolean isPartOfHost(String word) {
    return PARTS_OF_HOST.contains(word.toLowerCase(Locale.ROOT).replaceFirst(":.*", ""));
  }
}
