package muster.engine.catalog;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import muster.engine.text.Nearest;

/**
 * Tells a slip from a name that is merely not listed. Parameters share long prefixes, so the usual
 * allowance of a third of the word would take most real names for misspellings of others.
 */
final class Misspellings {
  private static final int LONGEST = 100;
  private static final int SHORT = 8;
  private static final int ABBREVIATION = 3;

  private Misspellings() {}

  static Optional<String> nearest(String typed, Set<String> known) {
    if (typed.length() > LONGEST) return Optional.empty();
    String name =
        typed
            .strip()
            .toLowerCase(Locale.ROOT)
            .replaceAll("[-. ]", "_")
            .replaceFirst("^(_*(ompi_)?mca_(?!base)|_+)", "");
    if (known.contains(name)) return Optional.of(name);
    // Components have like parameters, so one is no misspelling of another's.
    String family =
        Catalogue.componentOf(name).isPresent()
            ? name.substring(0, name.indexOf('_', name.indexOf('_') + 1) + 1)
            : "";
    List<String> candidates = known.stream().filter(each -> each.startsWith(family)).toList();
    List<String> words = words(name);
    return candidates.stream()
        .filter(each -> isOneWordApart(words, words(each)))
        .findFirst()
        .filter(_ -> Nearest.within(1, name, candidates).isEmpty())
        .or(() -> Nearest.within(name.length() < SHORT ? 1 : 2, name, candidates))
        .filter(right -> !isSibling(words, words(right)));
  }

  /**
   * Names that differ only in a short last word, as port_min_v4 and _v6 do, are both likely real.
   */
  private static boolean isSibling(List<String> typed, List<String> right) {
    int last = typed.size() - 1;
    return last >= 2
        && typed.size() == right.size()
        && typed.subList(0, last).equals(right.subList(0, last))
        && typed.getLast().length() <= ABBREVIATION
        && letters(typed.getLast()).size() == letters(right.getLast()).size()
        && !letters(typed.getLast()).equals(letters(right.getLast()));
  }

  private static List<Integer> letters(String word) {
    return word.chars().sorted().boxed().toList();
  }

  /** A word is missing, as in btl_tcp_include, or the words are in another order. */
  private static boolean isOneWordApart(List<String> typed, List<String> right) {
    int missing = right.size() - typed.size();
    return typed.size() >= 3
        && (missing == 0 || missing == 1)
        && right.containsAll(typed)
        && Set.copyOf(typed).size() == typed.size();
  }

  private static List<String> words(String name) {
    return List.of(name.split("_", -1));
  }
}
