package muster.runtime.data;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lends native memory for packed data. What is never given back goes to the collector. */
public final class Staging {
  /** Long data is packed in pieces of this size, which stay in the cache until they are used. */
  public static final int PIECE_BYTES = 32 << 10;

  private static final long SMALLEST = 64;
  private static final long MOST_KEPT_BYTES = 32 << 20;

  private static final List<ArrayDeque<MemorySegment>> BY_POWER_OF_TWO = new ArrayList<>();
  private static long keptBytes;
  private static WeakReference<@Nullable MemorySegment> spare = new WeakReference<>(null);

  private Staging() {}

  /** At least so many bytes, holding anything. */
  public static MemorySegment borrow(long bytes) {
    long size =
        bytes > MOST_KEPT_BYTES ? bytes : Long.highestOneBit(Math.max(bytes, SMALLEST) * 2 - 1);
    MemorySegment kept = take(size);
    return kept != null ? kept : Arena.ofAuto().allocate(size, SMALLEST);
  }

  private static synchronized @Nullable MemorySegment take(long size) {
    MemorySegment memory = size > MOST_KEPT_BYTES ? null : kept(size).pollLast();
    if (memory != null) {
      keptBytes -= size;
      return memory;
    }
    memory = spare.get();
    if (memory == null || memory.byteSize() < size || memory.byteSize() > 2 * size) return null;
    spare.clear();
    return memory;
  }

  public static synchronized void giveBack(MemorySegment memory) {
    long size = memory.byteSize();
    if (keptBytes + size > MOST_KEPT_BYTES) {
      spare = new WeakReference<>(memory);
    } else {
      keptBytes += size;
      kept(size).add(memory);
    }
  }

  private static ArrayDeque<MemorySegment> kept(long size) {
    int power = Long.numberOfTrailingZeros(size);
    while (BY_POWER_OF_TWO.size() <= power) BY_POWER_OF_TWO.add(new ArrayDeque<>());
    return BY_POWER_OF_TWO.get(power);
  }
}
