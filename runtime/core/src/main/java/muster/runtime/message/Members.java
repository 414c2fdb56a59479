package muster.runtime.message;

import java.util.Arrays;

/** The ranks of a communicator, by their ranks in the job. */
public final class Members {
  private final int[] jobRanks;
  private final int rank;

  /** Job rank in the high half and rank here in the low, sorted; empty when the two are equal. */
  private final long[] byJobRank;

  public Members(int[] jobRanks, int rank) {
    this.jobRanks = jobRanks;
    this.rank = rank;
    long[] pairs = new long[jobRanks.length];
    boolean inJobOrder = true;
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = (long) jobRanks[i] << Integer.SIZE | i;
      inJobOrder &= jobRanks[i] == i;
    }
    if (!inJobOrder && pairs.length > 1) Arrays.sort(pairs);
    byJobRank = inJobOrder ? new long[0] : pairs;
  }

  public int rank() {
    return rank;
  }

  public int size() {
    return jobRanks.length;
  }

  public int jobRank(int member) {
    return jobRanks[member];
  }

  public int rankOf(int jobRank) {
    if (byJobRank.length == 0) return jobRank;
    int found = Arrays.binarySearch(byJobRank, (long) jobRank << Integer.SIZE);
    return (int) byJobRank[found < 0 ? -found - 1 : found];
  }
}
