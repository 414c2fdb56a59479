package muster.runtime.data;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import muster.transport.sm.SharedHeap;

/** Makes the direct buffers that a program asks for. */
public final class Buffers {
  private Buffers() {}

  public static ByteBuffer allocate(int bytes) {
    return SharedHeap.allocate(bytes);
  }

  /** A word by which a neighbour can map this memory, or 0 if it is not shared. */
  public static long placeOf(MemorySegment memory) {
    return SharedHeap.placeOf(memory, 0);
  }
}
