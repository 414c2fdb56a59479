package muster.runtime.topology;

import java.util.Arrays;
import java.util.stream.IntStream;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;

/** Chooses the lengths of a grid's free dimensions, as close to each other as they can be. */
public final class Dimensions {
  /** No int has more prime factors, so any further dimension has length 1. */
  private static final int MOST_FACTORS = 31;

  private final int[] divisors;
  private final int[] trial;
  private int[] best;

  private Dimensions(int nodes, int count) {
    divisors =
        IntStream.rangeClosed(1, (int) Math.sqrt(nodes))
            .filter(divisor -> nodes % divisor == 0)
            .flatMap(divisor -> IntStream.of(divisor, nodes / divisor))
            .distinct()
            .sorted()
            .toArray();
    trial = new int[count];
    best = new int[count];
    Arrays.fill(best, 1);
    best[0] = nodes;
    search(0, nodes, nodes);
  }

  /** Replaces each 0 in dims, largest first, so that the grid has this many nodes. */
  public static void fill(int nodes, int[] dims) {
    if (nodes < 1) throw new MpiError(Kind.DIMS, "a grid cannot have " + nodes + " nodes");
    int rest = nodes;
    int free = 0;
    for (int length : MpiError.given(dims, "dims")) {
      if (length < 0 || (length > 0 && rest % length != 0)) throw misfit(nodes, dims);
      if (length == 0) free++;
      rest /= Math.max(1, length);
    }
    if (free == 0 && rest != 1) throw misfit(nodes, dims);
    if (free == 0) return;
    int[] lengths = new Dimensions(rest, Math.min(free, MOST_FACTORS)).best;
    int next = 0;
    for (int i = 0; i < dims.length; i++) {
      if (dims[i] == 0) dims[i] = next < lengths.length ? lengths[next++] : 1;
    }
  }

  private static MpiError misfit(int nodes, int[] dims) {
    return new MpiError(
        Kind.DIMS, "no grid of " + nodes + " nodes fits dims " + Arrays.toString(dims));
  }

  /** Tries falling lengths, small ones first: of two with equal spread, the first is more even. */
  private void search(int at, int rest, int longest) {
    if (at == trial.length) {
      if (rest == 1 && spread(trial) < spread(best)) best = trial.clone();
      return;
    }
    for (int length : divisors) {
      if (length > longest) return;
      if (rest % length != 0 || Math.pow(length, trial.length - at) < rest) continue;
      trial[at] = length;
      if (trial[0] - length < spread(best)) search(at + 1, rest / length, length);
    }
  }

  private static int spread(int[] lengths) {
    return lengths[0] - lengths[lengths.length - 1];
  }
}
