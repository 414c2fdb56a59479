package muster.transport.verbs;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * A few rings, made on demand, through which RDMA reaches memory that cannot be pinned. A transfer
 * has its ring to itself.
 */
final class Stages {
  static final int PIECE_BYTES = 64 << 10;
  static final int RING_BYTES = 8 * PIECE_BYTES;

  private static final int MOST_RINGS = 4;

  private final ArrayDeque<MemorySegment> free = new ArrayDeque<>();
  private int made;

  /** Null when all are in use. */
  @Nullable MemorySegment take() {
    if (!free.isEmpty() || made == MOST_RINGS) return free.pollLast();
    made++;
    return Arena.ofAuto().allocate(RING_BYTES, 4096);
  }

  void giveBack(MemorySegment ring) {
    free.add(ring);
  }
}
