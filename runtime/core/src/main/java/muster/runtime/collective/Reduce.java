package muster.runtime.collective;

import static muster.runtime.collective.Exchange.INCOMING;
import static muster.runtime.collective.Exchange.PARTIAL;
import static muster.runtime.collective.Exchange.PIECE_BYTES;

import java.lang.foreign.MemorySegment;

/**
 * A binomial tree, log n steps deep, through which the pieces follow one another. An operation that
 * does not commute is reduced in rank order at rank 0, which passes the result to the root.
 */
public final class Reduce {
  private Reduce() {}

  public static void run(Exchange x, MemorySegment in, MemorySegment out, long bytes, int root) {
    for (long at = 0; at < bytes; at += PIECE_BYTES) {
      piece(x, in, out, at, Math.min(PIECE_BYTES, bytes - at), root);
    }
  }

  private static void piece(
      Exchange x, MemorySegment in, MemorySegment out, long at, long bytes, int root) {
    int top = x.reducer().isCommutative() ? root : 0;
    int place = x.along(x.rank(), -top);
    boolean keepsResult = place == 0 && top == root;
    MemorySegment sum = keepsResult ? out : x.scratch();
    long sumAt = keepsResult ? at : PARTIAL;
    MemorySegment partial = in;
    long partialAt = at;
    for (int bit = 1; (place & bit) == 0 && place + bit < x.size(); bit *= 2) {
      x.receive(x.along(x.rank(), bit), x.scratch(), INCOMING, bytes);
      x.await();
      x.combine(partial, partialAt, x.scratch(), INCOMING, sum, sumAt, bytes);
      partial = sum;
      partialAt = sumAt;
    }
    if (keepsResult) {
      x.copy(partial, partialAt, out, at, bytes);
      return;
    }
    int parent = place == 0 ? root : x.along(x.rank(), -Integer.lowestOneBit(place));
    x.send(parent, partial, partialAt, bytes);
    x.await();
    if (x.rank() == root) {
      x.receive(top, out, at, bytes);
      x.await();
    }
  }
}
