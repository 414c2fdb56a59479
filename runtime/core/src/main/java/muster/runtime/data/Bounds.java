package muster.runtime.data;

/**
 * The bounds of a datatype, as MPI 3.1 defines them in section 4.1.6. A marked bound was set by the
 * program, and outranks any data in the types derived from it.
 */
record Bounds(
    long lower,
    long upper,
    boolean lowerMarked,
    boolean upperMarked,
    long trueLower,
    long trueUpper,
    int alignment) {
  static final Bounds NONE = new Bounds(0, 0, false, false, 0, 0, 1);

  long extent() {
    return upper - lower;
  }

  private boolean hasData() {
    return trueUpper > trueLower;
  }

  private boolean isEmpty() {
    return !hasData() && !lowerMarked && !upperMarked;
  }

  /** The bounds of evenly spaced copies, the first of them at an offset. */
  Bounds repeated(long offset, long count, long stride) {
    if (count == 0 || isEmpty()) return NONE;
    long reach = Math.multiplyExact(count - 1, stride);
    long down = Math.addExact(offset, Math.min(0, reach));
    long up = Math.addExact(offset, Math.max(0, reach));
    return new Bounds(
        Math.addExact(lower, down),
        Math.addExact(upper, up),
        lowerMarked,
        upperMarked,
        hasData() ? Math.addExact(trueLower, down) : 0,
        hasData() ? Math.addExact(trueUpper, up) : 0,
        alignment);
  }

  Bounds with(Bounds other) {
    if (isEmpty()) return other;
    if (other.isEmpty()) return this;
    Bounds data = hasData() ? this : other;
    Bounds moreData = other.hasData() ? other : data;
    return new Bounds(
        choose(lowerMarked, lower, other.lowerMarked, other.lower, Math.min(lower, other.lower)),
        choose(upperMarked, upper, other.upperMarked, other.upper, Math.max(upper, other.upper)),
        lowerMarked || other.lowerMarked,
        upperMarked || other.upperMarked,
        Math.min(data.trueLower, moreData.trueLower),
        Math.max(data.trueUpper, moreData.trueUpper),
        Math.max(alignment, other.alignment));
  }

  private static long choose(boolean marked, long own, boolean otherMarked, long other, long both) {
    if (marked == otherMarked) return both;
    return marked ? own : other;
  }

  /** Rounds the extent up, so that the next item is aligned as this one is. */
  Bounds padded() {
    long padding = upperMarked ? 0 : Math.floorMod(-extent(), alignment);
    return new Bounds(
        lower, upper + padding, lowerMarked, upperMarked, trueLower, trueUpper, alignment);
  }

  Bounds resized(long newLower, long newExtent) {
    return new Bounds(
        newLower, Math.addExact(newLower, newExtent), true, true, trueLower, trueUpper, alignment);
  }
}
