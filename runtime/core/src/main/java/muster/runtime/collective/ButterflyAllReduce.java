package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For any team and operation. A power of two of the ranks trade with partners ever further away;
 * each rank beyond that leaves its vector with a neighbour. Short vectors are traded whole, in log
 * n steps. Long ones are halved at each step and gathered again, which takes 2 log n steps but
 * moves each byte only twice.
 *
 * <p>The lower rank's operand is always on the left, so every rank gets the same bits.
 */
final class ButterflyAllReduce {
  private static final long HALVE_FROM_BYTES = 16 << 10;

  /** At the last step halving saves only arithmetic, and no traffic. */
  private static final long HALVE_LAST_FROM_BYTES = 128 << 10;

  private ButterflyAllReduce() {}

  static void run(Exchange x, MemorySegment in, MemorySegment out, long at, long bytes) {
    int rank = x.rank();
    if (x.size() == 1) {
      x.copy(in, at, out, at, bytes);
    } else if (rank >= 2 * extraRanks(x)) {
      butterfly(x, rank - extraRanks(x), 1, in, out, at, bytes);
    } else if (rank % 2 == 0) {
      Direct.send(x, rank + 1, in, at, bytes);
      Direct.receive(x, rank + 1, out, at, bytes);
    } else {
      MemorySegment incoming = x.room(Room.INCOMING, bytes);
      Direct.receive(x, rank - 1, incoming, 0, bytes);
      x.combine(incoming, 0, in, at, out, at, bytes);
      butterfly(x, rank / 2, 1, out, out, at, bytes);
      Direct.send(x, rank - 1, out, at, bytes);
    }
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
      long half = bytes / 2 - bytes / 2 % x.elementBytes();
      keptAt = isLower ? at : at + half;
      keptBytes = isLower ? half : bytes - half;
      givenAt = isLower ? at + half : at;
      givenBytes = bytes - keptBytes;
    }
    MemorySegment incoming = x.room(Room.INCOMING, keptBytes);
    x.send(other, in, givenAt, givenBytes);
    x.receive(other, incoming, 0, keptBytes);
    x.await();
    if (isLower) {
      x.combine(in, keptAt, incoming, 0, out, keptAt, keptBytes);
    } else {
      x.combine(incoming, 0, in, keptAt, out, keptAt, keptBytes);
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
