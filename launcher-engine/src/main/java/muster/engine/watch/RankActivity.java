package muster.engine.watch;

/**
 * What a rank was doing at its last report, and its totals since MPI.Init.
 *
 * @param call the MPI call in which it waits, such as {@code recv}; empty while it computes
 * @param peer the rank that it waits for, or -1 for any
 */
public record RankActivity(
    int rank,
    String call,
    int peer,
    long computedMillis,
    long waitedMillis,
    long cpuMillis,
    long heapBytes) {

  public boolean isWaiting() {
    return !call.isEmpty();
  }

  /** As in "waits in recv for rank 3". */
  public String text() {
    if (!isWaiting()) return "computes";
    return "waits in " + call + (peer < 0 ? "" : " for rank " + peer);
  }
}
