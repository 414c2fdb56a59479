package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Where the calling thread runs. */
public final class Affinity {
  private static final MemorySegment GET = Downcalls.function("sched_getaffinity");
  private static final MemorySegment SET = Downcalls.function("sched_setaffinity");
  private static final MemorySegment CURRENT = Downcalls.function("sched_getcpu");
  private static final long MASK_BYTES = 1024;

  private final Downcalls libc = new Downcalls();
  private final MemorySegment mask = Arena.ofAuto().allocate(MASK_BYTES, Long.BYTES);

  /** Moves to another core if one is allowed. The thread may afterwards run wherever it could. */
  public void leaveCore() {
    int core = libc.call(CURRENT, 0, 0, 0);
    if (core < 0 || core >= 8 * MASK_BYTES || libc.call(GET, 0, MASK_BYTES, mask.address()) < 0) {
      return;
    }
    long word = mask.getAtIndex(JAVA_LONG, core / Long.SIZE);
    mask.setAtIndex(JAVA_LONG, core / Long.SIZE, word & ~(1L << core));
    if (libc.call(SET, 0, MASK_BYTES, mask.address()) < 0) return;
    mask.setAtIndex(JAVA_LONG, core / Long.SIZE, word);
    libc.call(SET, 0, MASK_BYTES, mask.address());
  }
}
