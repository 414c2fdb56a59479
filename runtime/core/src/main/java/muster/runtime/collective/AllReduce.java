package muster.runtime.collective;

import static muster.runtime.collective.Exchange.INCOMING;
import static muster.runtime.collective.Exchange.PIECE_BYTES;

import java.lang.foreign.MemorySegment;

/**
 * A butterfly among a power of two of the ranks; each rank beyond that leaves its share with a
 * neighbour. Short vectors are traded whole, in log n steps. Long ones are halved at each step and
 * gathered again, which takes 2 log n steps but moves each byte only twice.
 *
 * <p>The lower rank's operand is always on the left, so any operation works and every rank gets the
 * same bits.
 */
public final class AllReduce {
  private static final long HALVE_FROM_BYTES = 16 << 10;

  /** At the last step halving saves only arithmetic, and no traffic. */
  private static final long HALVE_LAST_FROM_BYTES = 128 << 10;

  private AllReduce() {}

  public static void run(Exchange x, MemorySegment in, MemorySegment out, long bytes) {
    if (x.size() == 1) {
      x.copy(in, 0, out, 0, bytes);
      return;
    }
    for (long at = 0; at < bytes; at += PIECE_BYTES) {
      piece(x, in, out, at, Math.min(PIECE_BYTES, bytes - at));
    }
  }

  private static void piece(Exchange x, MemorySegment in, MemorySegment out, long at, long bytes) {
    int rank = x.rank();
    if (rank >= 2 * extraRanks(x)) {
      butterfly(x, rank - extraRanks(x), 1, in, out, at, bytes);
      return;
    }
    if (rank % 2 == 0) {
      x.send(rank + 1, in, at, bytes);
      x.await();
      x.receive(rank + 1, out, at, bytes);
    } else {
      x.receive(rank - 1, x.scratch(), INCOMING, bytes);
      x.await();
      x.combine(x.scratch(), INCOMING, in, at, out, at, bytes);
      butterfly(x, rank / 2, 1, out, out, at, bytes);
      x.send(rank - 1, out, at, bytes);
    }
    x.await();
  }

  private static void butterfly(
      Exchange x, int place, int bit, MemorySegment in, MemorySegment out, long at, long bytes) {
    int otherPlace = place ^ bit;
    int other = otherPlace < extraRanks(x) ? 2 * otherPlace + 1 : otherPlace + extraRanks(x);
    boolean isLower = place < otherPlace;
    boolean isLast = 2 * bit == Integer.highestOneBit(x.size());
    boolean halves = bytes >= (isLast ? HALVE_LAST_FROM_BYTES : HALVE_FROM_BYTES);
    long keptAt = at;
    long keptBytes = bytes;
    long givenAt = at;
    long givenBytes = bytes;
    if (halves) {
      long half = bytes / 2 - bytes / 2 % x.reducer().elementBytes();
      keptAt = isLower ? at : at + half;
      keptBytes = isLower ? half : bytes - half;
      givenAt = isLower ? at + half : at;
      givenBytes = bytes - keptBytes;
    }
    x.send(other, in, givenAt, givenBytes);
    x.receive(other, x.scratch(), INCOMING, keptBytes);
    x.await();
    if (isLower) {
      x.combine(in, keptAt, x.scratch(), INCOMING, out, keptAt, keptBytes);
    } else {
      x.combine(x.scratch(), INCOMING, in, keptAt, out, keptAt, keptBytes);
    }
    if (!isLast) butterfly(x, place, 2 * bit, out, out, keptAt, keptBytes);
    if (halves) {
      x.send(other, out, keptAt, keptBytes);
      x.receive(other, out, givenAt, givenBytes);
      x.await();
    }
  }

  private static int extraRanks(Exchange x) {
    return x.size() - Integer.highestOneBit(x.size());
  }
}
