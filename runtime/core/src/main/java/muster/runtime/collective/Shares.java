package muster.runtime.collective;

/** Where each rank's share lies in some memory, in bytes. One is reused from call to call. */
public final class Shares {
  private long[] offsets = new long[0];
  private long[] lengths = new long[0];
  private int count;
  private boolean equal;
  private boolean packed;
  private long start;
  private long each;
  private long total;

  /** Shares of one length, one after another. */
  public Shares equal(int ranks, long bytes, long from) {
    count = ranks;
    equal = true;
    packed = true;
    start = from;
    each = bytes;
    total = ranks * bytes;
    return this;
  }

  /** Makes room for shares that are then added in rank order. */
  public Shares varying(int ranks, long from) {
    if (offsets.length < ranks) {
      offsets = new long[ranks];
      lengths = new long[ranks];
    }
    count = 0;
    equal = false;
    packed = true;
    start = from;
    total = 0;
    return this;
  }

  /** Adds a share right after those before it. */
  public void add(long bytes) {
    add(start + total, bytes);
  }

  /** An empty share may be given any offset. */
  public void add(long offset, long bytes) {
    long next = start + total;
    offsets[count] = bytes > 0 ? offset : next;
    lengths[count++] = bytes;
    packed &= bytes == 0 || offset == next;
    total += bytes;
  }

  public long offset(int rank) {
    return equal ? start + rank * each : offsets[rank];
  }

  public long bytes(int rank) {
    return equal ? each : lengths[rank];
  }

  /** Of packed shares: those of a run of ranks, as far as there are any. */
  long bytes(int first, int ranks) {
    return (first + ranks < count ? offset(first + ranks) : start + total) - offset(first);
  }

  public long total() {
    return total;
  }

  long mean() {
    return equal ? each : total / count;
  }

  /** Whether they are equal by the form of the call, so that every rank knows it. */
  public boolean areEqual() {
    return equal;
  }

  /** Whether they lie in rank order with no gap. This may differ from rank to rank. */
  boolean arePacked() {
    return packed;
  }
}
