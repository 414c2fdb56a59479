package muster.engine.fold;

import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import muster.engine.text.Ranges;

/**
 * One error, with all the ranks that had it.
 *
 * @param id {@link #EXCEPTION}, {@link #PRINTED}, or the kind of abort
 * @param text as the first rank to report it had it; a trace has many lines
 * @param fix what to try, or empty
 * @param count how often it came, repeats by one rank included
 * @param variants each rank's own text, which may differ in numbers and host names
 * @param knockOn whether it only follows from another rank's failure
 */
public record FoldedError(
    String id,
    String text,
    String fix,
    List<String> hosts,
    long count,
    SortedMap<Integer, String> variants,
    boolean knockOn) {
  /** An exception that ended a rank. */
  public static final String EXCEPTION = "exception";

  /** A trace that a rank printed itself. */
  public static final String PRINTED = "trace";

  /** Errors that ended a rank, then printed traces, then knock-ons. */
  public static final Comparator<FoldedError> CAUSES_FIRST =
      Comparator.comparing(FoldedError::knockOn).thenComparing(error -> error.id().equals(PRINTED));

  /** One value that is not the same on every rank, labelled with the word before it. */
  public record Difference(String label, SortedMap<Integer, String> valueOfRank) {}

  public List<Integer> ranks() {
    return List.copyOf(variants.keySet());
  }

  /** As in {@code ranks 0-7 on node[1-4]}. */
  public String heading() {
    String noun = variants.size() == 1 ? "rank " : "ranks ";
    return noun + Ranges.fold(variants.keySet()) + " on " + Ranges.foldHosts(hosts);
  }

  /** Whether some rank's text differs from {@link #text}. */
  public boolean varies() {
    return !variants.values().stream().allMatch(text::equals);
  }

  /** The values in which the ranks' texts differ, in the order of the text. */
  public List<Difference> differences() {
    return varies() ? Variations.among(variants) : List.of();
  }
}
