package muster.runtime.data;

import java.lang.foreign.MemorySegment;

/**
 * A few kilobytes of one operand, in a plain array of its type. The JIT turns loops over such
 * arrays into vector code, which it does not do for two segments that might overlap.
 */
final class Lanes {
  /** Both operands fit the first-level cache. */
  static final int BYTES = 8192;

  final byte[] bytes = new byte[BYTES];
  final short[] shorts = new short[BYTES / Short.BYTES];
  final int[] ints = new int[BYTES / Integer.BYTES];
  final long[] longs = new long[BYTES / Long.BYTES];
  final float[] floats = new float[BYTES / Float.BYTES];
  final double[] doubles = new double[BYTES / Double.BYTES];

  private final MemorySegment ofBytes = MemorySegment.ofArray(bytes);
  private final MemorySegment ofShorts = MemorySegment.ofArray(shorts);
  private final MemorySegment ofInts = MemorySegment.ofArray(ints);
  private final MemorySegment ofLongs = MemorySegment.ofArray(longs);
  private final MemorySegment ofFloats = MemorySegment.ofArray(floats);
  private final MemorySegment ofDoubles = MemorySegment.ofArray(doubles);

  Lanes() {}

  /** The array that holds elements of this type. */
  MemorySegment memory(ElementType type) {
    return switch (type) {
      case CHAR, SHORT -> ofShorts;
      case INT -> ofInts;
      case LONG -> ofLongs;
      case FLOAT, FLOAT_COMPLEX -> ofFloats;
      case DOUBLE, DOUBLE_COMPLEX -> ofDoubles;
      default -> ofBytes;
    };
  }

  /** Copies elements of a narrow type to {@link #longs}, from a first one on. */
  void widen(ElementType type, int first, int count) {
    for (int i = 0; i < count; i++) {
      long value = type.bytes() == 1 ? bytes[first + i] : shorts[first + i];
      longs[i] = type == ElementType.CHAR ? value & Character.MAX_VALUE : value;
    }
  }

  void narrow(ElementType type, int first, int count) {
    for (int i = 0; i < count; i++) {
      if (type.bytes() == 1) {
        bytes[first + i] = (byte) longs[i];
      } else {
        shorts[first + i] = (short) longs[i];
      }
    }
  }
}
