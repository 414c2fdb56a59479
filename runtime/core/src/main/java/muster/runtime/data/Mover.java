package muster.runtime.data;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import muster.libc.Copier;
import org.jspecify.annotations.Nullable;

/**
 * Moves a datatype's blocks between one buffer and native memory, in one direction. Positions are
 * addresses, so it holds nothing of a call and threads may share it.
 *
 * <p>Each kind of store has loops of its own: a loop that has seen several kinds of segment is ten
 * times slower.
 */
final class Mover implements Shape.Sink {
  @SuppressWarnings("restricted")
  private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private static final ValueLayout.OfByte BYTE = ValueLayout.JAVA_BYTE;
  private static final ValueLayout.OfInt INT = ValueLayout.JAVA_INT_UNALIGNED;
  private static final ValueLayout.OfLong LONG = ValueLayout.JAVA_LONG_UNALIGNED;
  private static final ValueLayout.OfFloat FLOAT = ValueLayout.JAVA_FLOAT_UNALIGNED;
  private static final ValueLayout.OfDouble DOUBLE = ValueLayout.JAVA_DOUBLE_UNALIGNED;
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  /** A longer block is quicker to copy whole than a word at a time. */
  private static final int MOST_WORDS = 8;

  /** Short blocks are moved a column of words at a time, over rows that stay in the cache. */
  private static final int ROWS = 128;

  private final MemorySegment memory;
  private final @Nullable Object array;
  private final long start;
  private final boolean packing;
  private final boolean swapping;

  /** The bytes of an element of the store, which is 1 where a word may start anywhere. */
  private final int unit;

  private final long longestInWords;

  Mover(MemorySegment memory, @Nullable Object array, int swappedBytes, boolean packing) {
    this.memory = memory;
    this.array = array;
    this.packing = packing;
    start = array == null ? 0 : memory.address();
    swapping = swappedBytes > 0;
    unit = swapping ? swappedBytes : unitOf(array);
    boolean hasLoops = !swapping && unit != Short.BYTES && (array != null || memory.isNative());
    longestInWords = hasLoops ? MOST_WORDS * (unit == 1 ? Long.BYTES : unit) : 0;
  }

  private static int unitOf(@Nullable Object array) {
    if (array instanceof double[] || array instanceof long[]) return Long.BYTES;
    if (array instanceof int[] || array instanceof float[]) return Integer.BYTES;
    return array instanceof short[] || array instanceof char[] ? Short.BYTES : 1;
  }

  @Override
  public boolean needsOrder() {
    return false;
  }

  @Override
  public void blocks(long offset, long stride, long address, long step, long length, long count) {
    boolean aligned = ((start + offset | stride | length) & (unit - 1)) == 0;
    if (length > longestInWords || !aligned || array instanceof boolean[]) {
      for (long i = 0; i < count; i++) copy(offset + i * stride, address + i * step, length);
    } else if (count == 1) {
      for (int done = 0; done < length; ) {
        int width = width(length - done);
        int words = (int) (length - done) >> Integer.numberOfTrailingZeros(width);
        words(width, offset + done, width, address + done, width, words);
        done += words * width;
      }
    } else {
      columns(offset, stride, address, step, length, count);
    }
  }

  private void columns(long offset, long stride, long address, long step, long length, long count) {
    int batch = length == width(length) ? Integer.MAX_VALUE : ROWS;
    for (long row = 0; row < count; row += batch) {
      int rows = (int) Math.min(batch, count - row);
      for (int done = 0; done < length; ) {
        int width = width(length - done);
        words(width, offset + row * stride + done, stride, address + row * step + done, step, rows);
        done += width;
      }
    }
  }

  private int width(long left) {
    if (unit > 1) return unit;
    if (left >= Long.BYTES) return Long.BYTES;
    return left >= Integer.BYTES ? Integer.BYTES : 1;
  }

  @SuppressWarnings("IfChainToSwitch") // A switch on types would be linked as the rank runs.
  private void words(int width, long offset, long stride, long address, long step, int count) {
    if (array == null) {
      switch (width) {
        case Long.BYTES -> nativeLongs(offset, stride, address, step, count);
        case Integer.BYTES -> nativeInts(offset, stride, address, step, count);
        default -> nativeBytes(offset, stride, address, step, count);
      }
      return;
    }
    int shift = Integer.numberOfTrailingZeros(unit);
    int at = (int) ((start + offset) >> shift);
    int gap = (int) (stride >> shift);
    if (array instanceof double[] a) {
      doubles(a, at, gap, address, step, count);
    } else if (array instanceof int[] a) {
      ints(a, at, gap, address, step, count);
    } else if (array instanceof float[] a) {
      floats(a, at, gap, address, step, count);
    } else if (array instanceof long[] a) {
      longs(a, at, gap, address, step, count);
    } else {
      switch (width) {
        case Long.BYTES -> longsInBytes((byte[]) array, at, gap, address, step, count);
        case Integer.BYTES -> intsInBytes((byte[]) array, at, gap, address, step, count);
        default -> bytes((byte[]) array, at, gap, address, step, count);
      }
    }
  }

  private void copy(long offset, long address, long length) {
    if (array instanceof boolean[] flags) {
      flags(flags, (int) offset, address, (int) length);
    } else if (swapping) {
      swap(
          packing ? memory : ALL,
          packing ? offset : address,
          packing ? ALL : memory,
          packing ? address : offset,
          length);
    } else if (packing) {
      Copier.copy(memory, offset, ALL, address, length);
    } else {
      Copier.copy(ALL, address, memory, offset, length);
    }
  }

  private void swap(MemorySegment from, long fromAt, MemorySegment to, long toAt, long length) {
    ValueLayout element =
        unit == Short.BYTES ? ValueLayout.JAVA_SHORT_UNALIGNED : unit == Integer.BYTES ? INT : LONG;
    MemorySegment.copy(
        from,
        element.withOrder(ByteOrder.BIG_ENDIAN),
        fromAt,
        to,
        element.withOrder(ByteOrder.LITTLE_ENDIAN),
        toAt,
        length / unit);
  }

  private void flags(boolean[] flags, int at, long address, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) ALL.set(BYTE, address + i, (byte) (flags[at + i] ? 1 : 0));
    } else {
      for (int i = 0; i < count; i++) flags[at + i] = ALL.get(BYTE, address + i) != 0;
    }
  }

  private void doubles(double[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) ALL.set(DOUBLE, address + i * step, array[at + i * stride]);
    } else {
      for (int i = 0; i < count; i++) array[at + i * stride] = ALL.get(DOUBLE, address + i * step);
    }
  }

  private void longs(long[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) ALL.set(LONG, address + i * step, array[at + i * stride]);
    } else {
      for (int i = 0; i < count; i++) array[at + i * stride] = ALL.get(LONG, address + i * step);
    }
  }

  private void floats(float[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) ALL.set(FLOAT, address + i * step, array[at + i * stride]);
    } else {
      for (int i = 0; i < count; i++) array[at + i * stride] = ALL.get(FLOAT, address + i * step);
    }
  }

  private void ints(int[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) ALL.set(INT, address + i * step, array[at + i * stride]);
    } else {
      for (int i = 0; i < count; i++) array[at + i * stride] = ALL.get(INT, address + i * step);
    }
  }

  private void bytes(byte[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) ALL.set(BYTE, address + i * step, array[at + i * stride]);
    } else {
      for (int i = 0; i < count; i++) array[at + i * stride] = ALL.get(BYTE, address + i * step);
    }
  }

  private void longsInBytes(byte[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) {
        ALL.set(LONG, address + i * step, (long) LONGS.get(array, at + i * stride));
      }
    } else {
      for (int i = 0; i < count; i++) {
        LONGS.set(array, at + i * stride, ALL.get(LONG, address + i * step));
      }
    }
  }

  private void intsInBytes(byte[] array, int at, int stride, long address, long step, int count) {
    if (packing) {
      for (int i = 0; i < count; i++) {
        ALL.set(INT, address + i * step, (int) INTS.get(array, at + i * stride));
      }
    } else {
      for (int i = 0; i < count; i++) {
        INTS.set(array, at + i * stride, ALL.get(INT, address + i * step));
      }
    }
  }

  private void nativeLongs(long at, long stride, long address, long step, int count) {
    MemorySegment user = memory;
    if (packing) {
      for (int i = 0; i < count; i++) {
        ALL.set(LONG, address + i * step, user.get(LONG, at + i * stride));
      }
    } else {
      for (int i = 0; i < count; i++) {
        user.set(LONG, at + i * stride, ALL.get(LONG, address + i * step));
      }
    }
  }

  private void nativeInts(long at, long stride, long address, long step, int count) {
    MemorySegment user = memory;
    if (packing) {
      for (int i = 0; i < count; i++) {
        ALL.set(INT, address + i * step, user.get(INT, at + i * stride));
      }
    } else {
      for (int i = 0; i < count; i++) {
        user.set(INT, at + i * stride, ALL.get(INT, address + i * step));
      }
    }
  }

  private void nativeBytes(long at, long stride, long address, long step, int count) {
    MemorySegment user = memory;
    if (packing) {
      for (int i = 0; i < count; i++) {
        ALL.set(BYTE, address + i * step, user.get(BYTE, at + i * stride));
      }
    } else {
      for (int i = 0; i < count; i++) {
        user.set(BYTE, at + i * stride, ALL.get(BYTE, address + i * step));
      }
    }
  }
}
