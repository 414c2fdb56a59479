package muster.engine.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Nearest {
  private Nearest() {}

  /** Empty when no name is close: more than a third of the word would have to change. */
  public static Optional<String> to(String word, Collection<String> names) {
    return within(Math.max(1, word.length() / 3), word, names);
  }

  /** The nearest name that is at most so many edits away. */
  public static Optional<String> within(int edits, String word, Collection<String> names) {
    String typed = word.toLowerCase(Locale.ROOT);
    int least = edits + 1;
    String best = null;
    for (String name : names) {
      if (Math.abs(name.length() - typed.length()) >= least) continue;
      int distance = distance(typed, name.toLowerCase(Locale.ROOT));
      if (distance < least) {
        least = distance;
        best = name;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Another number makes another host or interface; other letters with the same one are a slip. */
  public static boolean isSlip(String word, String name) {
    return word.length() > 3
        && within(1, word, List.of(name)).isPresent()
        && word.replaceAll("\\D", "").equals(name.replaceAll("\\D", ""));
  }

  /** Words a fix: the nearest name if there is one, or else all of them. */
  public static String advice(String word, Collection<String> names) {
    return to(word, names)
        .map(name -> "write " + name)
        .orElseGet(() -> "use one of " + String.join(", ", names));
  }

  /** Edit distance, in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
