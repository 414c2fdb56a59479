package muster.engine.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The lines of one rank within a run's output, found bit by bit as the record grows. */
public final class RankOutput {
  private static final int BATCH_LINES = 512;
  private static final int BATCHES_PER_STEP = 256;

  private final Run run;
  private final int rank;
  private long[] indexes = new long[16];
  private int found;
  private long searched;

  public RankOutput(Run run, int rank) {
    this.run = run;
    this.rank = rank;
  }

  /** Searches a bounded stretch further, and says whether that reached the record's end. */
  public synchronized boolean searchOn() {
    for (int batch = 0; batch < BATCHES_PER_STEP && searched < run.lineCount(); batch++) {
      List<OutputLine> lines = run.lines(searched, BATCH_LINES);
      if (lines.isEmpty()) return true;
      for (OutputLine line : lines) {
        if (line.rank() == rank) remember(searched);
        searched++;
      }
    }
    return searched >= run.lineCount();
  }

  /** How many of the rank's lines have been found so far. */
  public synchronized long lineCount() {
    return found;
  }

  /** Up to {@code count} of them, counting only this rank's. */
  public synchronized List<OutputLine> lines(long from, int count) {
    List<OutputLine> lines = new ArrayList<>();
    int end = (int) Math.min(found, from + count);
    int start = (int) Math.min(from, end);
    while (start < end) {
      int length = 1;
      while (start + length < end && indexes[start + length] == indexes[start] + length) length++;
      lines.addAll(run.lines(indexes[start], length));
      start += length;
    }
    return lines;
  }

  private void remember(long index) {
    if (found == indexes.length) indexes = Arrays.copyOf(indexes, found * 2);
    indexes[found++] = index;
  }
}
