package muster.engine.fold;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import muster.engine.fold.FoldedError.Difference;

/** Finds the values in which the ranks' texts of one error differ. */
final class Variations {
  private static final Pattern WORD = Pattern.compile("[-\\w@](?:[-+\\w.:@%]*\\w)?");
  private static final int MAX_LABEL_CHARS = 24;
  private static final int MAX_DIFFERENCES = 32;

  private Variations() {}

  static List<Difference> among(SortedMap<Integer, String> texts) {
    List<Difference> found = new ArrayList<>();
    SortedMap<Integer, List<String>> lines = map(texts, text -> text.lines().toList());
    int count = lines.values().stream().mapToInt(List::size).min().orElse(0);
    for (int i = 0; i < count && found.size() < MAX_DIFFERENCES; i++) {
      int number = i;
      SortedMap<Integer, String> line = map(lines, all -> all.get(number));
      if (differ(line)) addWords(line, "line " + (number + 1), found);
    }
    return found;
  }

  private static void addWords(
      SortedMap<Integer, String> line, String place, List<Difference> found) {
    SortedMap<Integer, List<MatchResult>> words =
        map(line, text -> WORD.matcher(text).results().toList());
    if (differ(map(words, List::size))) {
      found.add(new Difference(place, line));
      return;
    }
    List<MatchResult> first = words.firstEntry().getValue();
    for (int i = 0; i < first.size() && found.size() < MAX_DIFFERENCES; i++) {
      int number = i;
      SortedMap<Integer, String> values = map(words, all -> all.get(number).group());
      if (!differ(values)) continue;
      String before = i == 0 ? place : first.get(i - 1).group();
      // A class's name before the message says nothing of the value.
      if (before.contains(".")) before = place;
      String label = before.substring(Math.max(0, before.length() - MAX_LABEL_CHARS));
      found.add(new Difference(label + " …", values));
    }
  }

  private static boolean differ(SortedMap<Integer, ?> values) {
    return new HashSet<>(values.values()).size() > 1;
  }

  private static <A, B> SortedMap<Integer, B> map(SortedMap<Integer, A> from, Function<A, B> how) {
    SortedMap<Integer, B> to = new TreeMap<>();
    from.forEach((rank, value) -> to.put(rank, how.apply(value)));
    return to;
  }
}
