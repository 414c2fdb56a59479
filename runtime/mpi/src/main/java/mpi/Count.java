package mpi;

import org.jspecify.annotations.Nullable;

/** A number of elements that may be too large for an int. */
@SuppressWarnings({"rawtypes", "ComparableType"}) // Open MPI's signatures.
public final class Count implements Comparable {
  private long count;

  public Count(long count) {
    this.count = count;
  }

  public long getCount() {
    return count;
  }

  public void setCount(long count) {
    this.count = count;
  }

  /** Anything that is not a count comes after all counts. */
  @Override
  public int compareTo(Object obj) {
    return obj instanceof Count other ? Long.compare(count, other.count) : -1;
  }

  @Override
  public boolean equals(@Nullable Object obj) {
    return obj instanceof Count other && count == other.count;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(count);
  }
}
