package muster.runtime.file;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;

/**
 * A program's items, as the row of bytes that a file has of them.
 *
 * @param swapped the size of the elements whose bytes the file has reversed, or 1
 */
record Items(Region region, int count, TypeMap type, int swapped) {
  /** Pieces are multiples of this, so that none ends inside an element. */
  static final long PIECE_BYTES = 4 << 20;

  static int swappedFor(TypeMap type, boolean bigEndian) {
    if (!bigEndian || ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN)) return 1;
    ElementType element = type.element();
    if (type.primitive() == ElementType.BYTE && element != ElementType.BYTE && type.size() > 0) {
      throw new MpiError(
          MpiError.Kind.CONVERSION, "external32 takes only datatypes made of one primitive type");
    }
    return type.primitive().bytes();
  }

  long bytes() {
    return type.bytes(count);
  }

  /** Whether the system can use them where they lie, from the type's true lower bound on. */
  boolean areNative() {
    return swapped == 1 && region.memory().isNative() && region.isDirect(count, type);
  }

  void pack(long skip, long bytes, MemorySegment to, long at) {
    region.pack(0, type, skip, bytes, to, at);
    swap(to, at, bytes);
  }

  /** May change the memory. */
  void unpack(MemorySegment from, long skip, long bytes) {
    swap(from, 0, bytes);
    region.unpack(from, 0, 0, type, skip, bytes);
  }

  private void swap(MemorySegment memory, long at, long bytes) {
    if (swapped == 1) return;
    ValueLayout element =
        switch (swapped) {
          case Short.BYTES -> ValueLayout.JAVA_SHORT_UNALIGNED;
          case Integer.BYTES -> ValueLayout.JAVA_INT_UNALIGNED;
          default -> ValueLayout.JAVA_LONG_UNALIGNED;
        };
    MemorySegment.copy(
        memory, element, at, memory, element.withOrder(ByteOrder.BIG_ENDIAN), at, bytes / swapped);
  }
}
