package muster.runtime.collective;

import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import org.jspecify.annotations.Nullable;

/** Where each rank's share lies in a buffer. One is reused from call to call. */
public final class Blocks {
  private int @Nullable [] counts;
  private int @Nullable [] displacements;
  private ElementType type = ElementType.BYTE;
  private long unitBytes;
  private long span;

  /** Equal shares, one after another. */
  public Blocks equal(int ranks, int count, ElementType type) {
    this.type = type;
    counts = null;
    displacements = null;
    unitBytes = type.bytes(count);
    span = ranks * unitBytes;
    return this;
  }

  public Blocks varying(
      int ranks, int @Nullable [] shareCounts, int @Nullable [] offsets, ElementType type) {
    int[] checkedCounts = oneForEach(ranks, shareCounts, "counts");
    int[] checkedOffsets = oneForEach(ranks, offsets, "displacements");
    this.type = type;
    counts = checkedCounts;
    displacements = checkedOffsets;
    unitBytes = type.bytes();
    span = 0;
    for (int rank = 0; rank < ranks; rank++) {
      long bytes = type.bytes(checkedCounts[rank]);
      if (bytes == 0) continue;
      if (checkedOffsets[rank] < 0) {
        throw new MpiError(MpiError.Kind.ARG, "the displacement of rank " + rank + " is negative");
      }
      span = Math.max(span, offset(rank) + bytes);
    }
    return this;
  }

  /** Shares of the given counts, one after another. */
  public Blocks packed(int ranks, int @Nullable [] shareCounts, ElementType type) {
    int[] checkedCounts = oneForEach(ranks, shareCounts, "counts");
    int[] offsets = new int[ranks];
    for (int rank = 1; rank < ranks; rank++) {
      offsets[rank] = offsets[rank - 1] + checkedCounts[rank - 1];
    }
    return varying(ranks, checkedCounts, offsets, type);
  }

  private static int[] oneForEach(int ranks, int @Nullable [] values, String name) {
    if (values != null && values.length >= ranks) return values;
    throw new MpiError(
        MpiError.Kind.ARG,
        "the array of "
            + name
            + (values == null ? " is null" : " has " + values.length + " entries")
            + ", but there are "
            + ranks
            + " ranks");
  }

  public ElementType type() {
    return type;
  }

  /** From the start of the buffer to the end of its last share. */
  public long span() {
    return span;
  }

  public long offset(int rank) {
    if (displacements == null) return rank * unitBytes;
    // An empty share may be given any displacement.
    return bytes(rank) == 0 ? 0 : displacements[rank] * unitBytes;
  }

  public long bytes(int rank) {
    return counts == null ? unitBytes : counts[rank] * unitBytes;
  }

  boolean areEqual() {
    return counts == null;
  }
}
