package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** Words at plain addresses. One constant segment spans them, so the JIT drops its checks. */
public final class RawMemory {
  @SuppressWarnings("restricted")
  public static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private static final VarHandle WORD = JAVA_LONG.varHandle();

  private RawMemory() {}

  public static long get(long address) {
    return ALL.get(JAVA_LONG_UNALIGNED, address);
  }

  public static int getInt(long address) {
    return ALL.get(JAVA_INT, address);
  }

  /** A C string. */
  public static String text(long address) {
    int length = 0;
    while (ALL.get(JAVA_BYTE, address + length) != 0) length++;
    return ALL.asSlice(address, length + 1L).getString(0);
  }

  public static void set(long address, long value) {
    ALL.set(JAVA_LONG_UNALIGNED, address, value);
  }

  public static long getAcquire(long address) {
    return (long) WORD.getAcquire(ALL, address);
  }

  public static void setRelease(long address, long value) {
    WORD.setRelease(ALL, address, value);
  }

  public static boolean compareAndSet(long address, long expected, long value) {
    return WORD.compareAndSet(ALL, address, expected, value);
  }

  public static long getAndAdd(long address, long delta) {
    return (long) WORD.getAndAdd(ALL, address, delta);
  }
}
