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
        .or(() -> Nearest.within(name.length() < SHORT ? 1 : 2, name, candidates));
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
