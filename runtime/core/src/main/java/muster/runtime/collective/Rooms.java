package muster.runtime.collective;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.data.Staging;
import org.jspecify.annotations.Nullable;

/** For each {@link Room}, borrowed memory that grows to what is needed, and a table of shares. */
@SuppressWarnings("EnumOrdinal") // An index that never leaves this class.
final class Rooms {
  private static final int COUNT = Room.values().length;

  private final @Nullable MemorySegment[] memories = new MemorySegment[COUNT];
  private final @Nullable Shares[] tables = new Shares[COUNT];

  /** Steps that have been recorded may still use these. */
  private final List<MemorySegment> outgrown = new ArrayList<>();

  private long largest;

  /** At least this much. What the room held is left behind if it has to grow. */
  MemorySegment memory(Room room, long bytes) {
    MemorySegment memory = memories[room.ordinal()];
    if (memory != null && memory.byteSize() >= bytes) return memory;
    if (bytes == 0) return MemorySegment.NULL;
    if (memory != null) outgrown.add(memory);
    memory = Staging.borrow(bytes);
    memories[room.ordinal()] = memory;
    largest = Math.max(largest, memory.byteSize());
    return memory;
  }

  Shares shares(Room room) {
    Shares table = tables[room.ordinal()];
    if (table == null) {
      table = new Shares();
      tables[room.ordinal()] = table;
    }
    return table;
  }

  /** Gives the memory back, but for rooms up to a size. */
  void release(long mostKeptBytes) {
    while (!outgrown.isEmpty()) Staging.giveBack(outgrown.removeLast());
    if (largest <= mostKeptBytes) return;
    for (int room = 0; room < COUNT; room++) {
      MemorySegment memory = memories[room];
      if (memory == null || memory.byteSize() <= mostKeptBytes) continue;
      Staging.giveBack(memory);
      memories[room] = null;
    }
    largest = mostKeptBytes;
  }
}
