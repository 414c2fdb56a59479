package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For where messages are dear. A reduce and a broadcast: 2 log n steps, but only 2n messages. The
 * result is computed once, so every rank gets the same bits.
 */
final class TreeAllReduce {
  private TreeAllReduce() {}

  static void run(Exchange x, MemorySegment in, MemorySegment out, long at, long bytes) {
    TreeReduce.run(x, in, at, out, at, bytes, 0);
    TreeBroadcast.run(x, out, at, bytes, 0);
  }
}
