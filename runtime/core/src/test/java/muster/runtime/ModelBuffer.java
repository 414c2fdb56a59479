package muster.runtime;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.IntPredicate;
import muster.runtime.comm.Blocks;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Placed;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;

/** One buffer of a collective, with a plain array that says what it should hold. */
final class ModelBuffer {
  private static final long UNTOUCHED = -7;

  /** An item has some longs, a stride apart, and the next item starts an extent further on. */
  enum Items {
    PLAIN(1, 1, 1),
    TRIPLES(3, 1, 3),
    SPACED_TRIPLES(3, 2, 7);

    final int longs;
    final int stride;
    final int extent;

    Items(int longs, int stride, int extent) {
      this.longs = longs;
      this.stride = stride;
      this.extent = extent;
    }

    TypeMap type() {
      if (this == PLAIN) return TypeMap.LONG;
      return TypeMaps.resized(TypeMaps.vector(longs, 1, 8L * stride, TypeMap.LONG), 0, 8L * extent);
    }
  }

  enum Store {
    ARRAY,
    ARRAY_FROM_AN_OFFSET,
    DIRECT_BUFFER,
    BIG_ENDIAN_BUFFER,
    SEGMENT
  }

  interface Values {
    long of(int share, int index);
  }

  final Object buffer;
  final int[] counts;
  private final int[] offsets;
  private final Items items;
  private final boolean isScattered;
  private final LongBuffer actual;
  private final long[] expected;

  /** Scattered shares are in falling order, with a gap after each. */
  ModelBuffer(Store store, Items items, int[] counts, boolean isScattered) {
    this.items = items;
    this.counts = counts;
    this.isScattered = isScattered;
    offsets = new int[counts.length];
    int length = 0;
    for (int i = 0; i < counts.length; i++) {
      int share = isScattered ? counts.length - 1 - i : i;
      offsets[share] = length;
      length += counts[share] + (isScattered ? 1 : 0);
    }
    expected = new long[length * items.extent + 1];
    Arrays.fill(expected, UNTOUCHED);
    actual =
        switch (store) {
          case ARRAY -> LongBuffer.allocate(expected.length);
          case ARRAY_FROM_AN_OFFSET ->
              LongBuffer.allocate(expected.length + 2).slice(2, expected.length);
          case BIG_ENDIAN_BUFFER -> ByteBuffer.allocate(8 * expected.length).asLongBuffer();
          case DIRECT_BUFFER, SEGMENT ->
              ByteBuffer.allocateDirect(8 * expected.length)
                  .order(ByteOrder.nativeOrder())
                  .asLongBuffer();
        };
    actual.put(0, expected);
    buffer =
        switch (store) {
          case ARRAY -> actual.array();
          case ARRAY_FROM_AN_OFFSET -> new Placed(actual.array(), 16);
          case SEGMENT -> MemorySegment.ofBuffer(actual);
          case BIG_ENDIAN_BUFFER, DIRECT_BUFFER -> actual;
        };
  }

  Blocks sending(Movements moves) {
    return isScattered
        ? moves.sending(counts, offsets, items.type())
        : moves.sending(counts[0], items.type());
  }

  Blocks receiving(Movements moves) {
    return isScattered
        ? moves.receiving(counts, offsets, items.type())
        : moves.receiving(counts[0], items.type());
  }

  int[] byteOffsets() {
    return Arrays.stream(offsets).map(offset -> 8 * offset * items.extent).toArray();
  }

  /** Before the call. */
  ModelBuffer holding(IntPredicate shares, Values values) {
    for (int share = 0; share < counts.length; share++) {
      if (shares.test(share)) expect(share, counts[share], values);
    }
    actual.put(0, expected);
    return this;
  }

  /** After the call. */
  ModelBuffer expecting(Values values) {
    for (int share = 0; share < counts.length; share++) expect(share, counts[share], values);
    return this;
  }

  void expect(int share, int count, Values values) {
    for (int index = 0; index < count * items.longs; index++) {
      int item = offsets[share] + index / items.longs;
      expected[item * items.extent + index % items.longs * items.stride] = values.of(share, index);
    }
  }

  /** The first index that is not as expected, or -1. */
  int mismatch() {
    return actual.mismatch(LongBuffer.wrap(expected));
  }
}
