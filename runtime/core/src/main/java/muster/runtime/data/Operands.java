package muster.runtime.data;

import java.lang.foreign.MemorySegment;

/** The operands of a program's own operation, as the arrays that its function takes. */
public final class Operands {
  private Operands() {}

  public static Object toArray(MemorySegment operand, ElementType element) {
    int length = Math.toIntExact(operand.byteSize() / element.bytes());
    Object array =
        switch (element) {
          case BOOLEAN -> new boolean[length];
          case CHAR -> new char[length];
          case SHORT -> new short[length];
          case INT -> new int[length];
          case LONG -> new long[length];
          case FLOAT -> new float[length];
          case DOUBLE -> new double[length];
          default -> new byte[length];
        };
    Region region = Region.of(array);
    region.unpack(operand, 0, 0, TypeMap.BYTE, 0, region.capacity());
    return array;
  }

  public static void fromArray(Object array, MemorySegment operand) {
    Region region = Region.of(array);
    region.pack(0, TypeMap.BYTE, 0, region.capacity(), operand, 0);
  }
}
