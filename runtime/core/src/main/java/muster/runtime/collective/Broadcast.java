package muster.runtime.collective;

import static muster.runtime.collective.Exchange.PIECE_BYTES;

import java.lang.foreign.MemorySegment;

/**
 * A binomial tree takes log n steps, but its root sends the message log n times. Once there are
 * more pieces than ranks, a pipeline through all ranks is faster: each sends it once.
 */
public final class Broadcast {
  private Broadcast() {}

  public static void run(Exchange x, MemorySegment data, long bytes, int root) {
    int place = x.along(x.rank(), -root);
    if (x.size() > 2 && bytes / PIECE_BYTES > x.size()) {
      pipeline(x, data, bytes, place);
    } else {
      tree(x, data, bytes, place);
    }
    x.await();
  }

  private static void tree(Exchange x, MemorySegment data, long bytes, int place) {
    int reach = place == 0 ? 2 * Integer.highestOneBit(x.size()) : Integer.lowestOneBit(place);
    if (place > 0) {
      x.receive(x.along(x.rank(), -reach), data, 0, bytes);
      x.await();
    }
    for (int distance = reach / 2; distance > 0; distance /= 2) {
      if (place + distance < x.size()) x.send(x.along(x.rank(), distance), data, 0, bytes);
    }
  }

  private static void pipeline(Exchange x, MemorySegment data, long bytes, int place) {
    for (long at = 0; at < bytes; at += PIECE_BYTES) {
      long piece = Math.min(PIECE_BYTES, bytes - at);
      if (place > 0) x.receive(x.along(x.rank(), -1), data, at, piece);
      x.await();
      if (place < x.size() - 1) x.send(x.along(x.rank(), 1), data, at, piece);
    }
  }
}
