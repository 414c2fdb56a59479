package muster.runtime.topology;

import java.util.Arrays;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.PointToPoint;

/**
 * A grid in row-major order, seen from one rank. Its neighbours are, for each dimension, the lower
 * and then the higher one; beyond an edge that does not wrap, they are PROC_NULL.
 */
public final class Cartesian implements Topology {
  private final int[] dims;
  private final boolean[] periods;
  private final int size;
  private final int rank;
  private final int[] neighbours;

  Cartesian(int[] dims, boolean[] periods, int rank) {
    this.dims = dims.clone();
    this.periods = Arrays.copyOf(periods, dims.length);
    this.rank = rank;
    size = sizeOf(dims, periods, Integer.MAX_VALUE);
    neighbours = new int[2 * dims.length];
    for (int i = 0; i < dims.length; i++) {
      neighbours[2 * i] = along(i, -1);
      neighbours[2 * i + 1] = along(i, 1);
    }
  }

  /** Checks a grid that is to be made of at most this many ranks. */
  static int sizeOf(int[] dims, boolean[] periods, int ranks) {
    MpiError.checkLength(
        "periods", MpiError.given(periods, "periods").length, MpiError.given(dims, "dims").length);
    long size = 1;
    for (int length : dims) {
      if (length <= 0) throw new MpiError(Kind.DIMS, "dims holds " + length + ", which is below 1");
      size *= length;
      if (size > ranks) {
        throw new MpiError(
            Kind.ARG,
            "the grid " + Arrays.toString(dims) + " needs more than the " + ranks + " ranks here");
      }
    }
    return (int) size;
  }

  @Override
  public int kind() {
    return CART;
  }

  @Override
  public int[] sources() {
    return neighbours;
  }

  @Override
  public int[] destinations() {
    return neighbours;
  }

  public int[] dims() {
    return dims.clone();
  }

  public boolean[] periods() {
    return periods.clone();
  }

  public int[] coordinatesOf(int member) {
    int rest = MpiError.checkRank("rank", member, size);
    int[] coordinates = new int[dims.length];
    for (int i = dims.length - 1; i >= 0; i--) {
      coordinates[i] = rest % dims[i];
      rest /= dims[i];
    }
    return coordinates;
  }

  public int rankAt(int[] coordinates) {
    MpiError.checkLength("coords", MpiError.given(coordinates, "coords").length, dims.length);
    int found = 0;
    for (int i = 0; i < dims.length; i++) {
      if (isBeyondEdge(i, coordinates[i])) {
        throw new MpiError(
            Kind.ARG,
            "coords[%d] is %d, but that dimension runs from 0 to %d and is not periodic"
                .formatted(i, coordinates[i], dims[i] - 1));
      }
      found = found * dims[i] + Math.floorMod(coordinates[i], dims[i]);
    }
    return found;
  }

  /** The rank this far along a dimension from this one, or PROC_NULL. */
  public int along(int dimension, long distance) {
    if (dimension < 0 || dimension >= dims.length) {
      throw new MpiError(
          Kind.DIMS,
          "the direction is " + dimension + ", but the grid has " + dims.length + " dimensions");
    }
    int[] coordinates = coordinatesOf(rank);
    long moved = coordinates[dimension] + distance;
    if (isBeyondEdge(dimension, moved)) return PointToPoint.PROC_NULL;
    coordinates[dimension] = Math.floorMod(moved, dims[dimension]);
    return rankAt(coordinates);
  }

  private boolean isBeyondEdge(int dimension, long coordinate) {
    return !periods[dimension] && (coordinate < 0 || coordinate >= dims[dimension]);
  }

  /** The grid through this rank along the dimensions that remain. */
  Cartesian slice(boolean[] remain) {
    MpiError.checkLength("remainDims", MpiError.given(remain, "remainDims").length, dims.length);
    int[] own = coordinatesOf(rank);
    int[] keptDims = new int[dims.length];
    boolean[] keptPeriods = new boolean[dims.length];
    int count = 0;
    int newRank = 0;
    for (int i = 0; i < dims.length; i++) {
      if (!remain[i]) continue;
      newRank = newRank * dims[i] + own[i];
      keptDims[count] = dims[i];
      keptPeriods[count++] = periods[i];
    }
    return new Cartesian(Arrays.copyOf(keptDims, count), keptPeriods, newRank);
  }

  /** The ranks here of the members of that slice, in its order. */
  int[] ranksOf(Cartesian slice, boolean[] remain) {
    int[] ranks = new int[slice.size];
    int[] coordinates = coordinatesOf(rank);
    for (int member = 0; member < ranks.length; member++) {
      int[] inSlice = slice.coordinatesOf(member);
      int next = 0;
      for (int i = 0; i < dims.length; i++) {
        if (remain[i]) coordinates[i] = inSlice[next++];
      }
      ranks[member] = rankAt(coordinates);
    }
    return ranks;
  }
}
