package muster.runtime.collective;

import static muster.runtime.collective.Exchange.INCOMING;
import static muster.runtime.collective.Exchange.PARTIAL;
import static muster.runtime.collective.Exchange.PIECE_BYTES;

import java.lang.foreign.MemorySegment;

/**
 * Doubling: in log n steps, each rank's partial result comes to cover all ranks up to it. The
 * exclusive form then shifts the results up by one rank, and leaves rank 0's buffer alone.
 */
public final class Scan {
  private Scan() {}

  public static void run(
      Exchange x, MemorySegment in, MemorySegment out, long bytes, boolean exclusive) {
    for (long at = 0; at < bytes; at += PIECE_BYTES) {
      long piece = Math.min(PIECE_BYTES, bytes - at);
      x.copy(in, at, x.scratch(), PARTIAL, piece);
      for (int distance = 1; distance < x.size(); distance *= 2) {
        shift(x, distance, x.scratch(), INCOMING, piece);
        if (x.rank() >= distance) {
          x.combine(x.scratch(), INCOMING, x.scratch(), PARTIAL, x.scratch(), PARTIAL, piece);
        }
      }
      if (exclusive) {
        shift(x, 1, out, at, piece);
      } else {
        x.copy(x.scratch(), PARTIAL, out, at, piece);
      }
    }
  }

  private static void shift(Exchange x, int distance, MemorySegment into, long at, long bytes) {
    if (x.rank() + distance < x.size()) x.send(x.rank() + distance, x.scratch(), PARTIAL, bytes);
    if (x.rank() >= distance) x.receive(x.rank() - distance, into, at, bytes);
    x.await();
  }
}
