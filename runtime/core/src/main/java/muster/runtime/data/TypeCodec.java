package muster.runtime.data;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A datatype as a row of variable-length numbers. A shape that is used again is written once. */
@SuppressWarnings("EnumOrdinal") // Every rank of a job runs the same build.
final class TypeCodec {
  private static final int RUN = -1;
  private static final int REPEAT = -2;
  private static final int SEQUENCE = -3;
  private static final int MIXED = -1;
  private static final int BITS = 7;
  private static final int MORE = 1 << BITS;

  private TypeCodec() {}

  static byte[] encode(TypeMap type) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ElementType element = type.element();
    Bounds bounds = type.bounds;
    put(out, element == null ? MIXED : element.ordinal(), type.first);
    put(out, bounds.lower(), bounds.upper(), bounds.trueLower(), bounds.trueUpper());
    write(type.shape, out, new IdentityHashMap<>());
    return out.toByteArray();
  }

  static TypeMap decode(byte[] encoded) {
    ByteBuffer in = ByteBuffer.wrap(encoded);
    int element = (int) take(in);
    long first = take(in);
    Bounds bounds = new Bounds(take(in), take(in), true, true, take(in), take(in), 1);
    Signature signature =
        element == MIXED ? Signature.UNKNOWN : Signature.of(ElementType.values()[element]);
    return new TypeMap(read(in, new ArrayList<>()), first, bounds, signature);
  }

  private static void write(Shape shape, ByteArrayOutputStream out, Map<Shape, Integer> seen) {
    Integer earlier = seen.get(shape);
    if (earlier != null) {
      put(out, earlier);
    } else if (shape instanceof Shape.Repeat repeat) {
      put(out, REPEAT, repeat.count, repeat.stride);
      write(repeat.item, out, seen);
      seen.put(shape, seen.size());
    } else if (shape instanceof Shape.Sequence list) {
      put(out, SEQUENCE, list.parts.length);
      for (int i = 0; i < list.parts.length; i++) {
        Shape part = list.parts[i];
        put(out, list.offsets[i] - (i == 0 ? 0 : list.offsets[i - 1]));
        write(
            part == null ? new Shape.Run(list.positions[i + 1] - list.positions[i]) : part,
            out,
            seen);
      }
      seen.put(shape, seen.size());
    } else {
      put(out, RUN, shape.size);
    }
  }

  private static Shape read(ByteBuffer in, List<Shape> seen) {
    int kind = (int) take(in);
    if (kind >= 0) return seen.get(kind);
    if (kind == RUN) return new Shape.Run(take(in));
    Shape shape;
    if (kind == REPEAT) {
      shape = Shape.repeat(take(in), take(in), read(in, seen));
    } else {
      Shape.Builder parts = new Shape.Builder();
      long offset = 0;
      for (long left = take(in); left > 0; left--) {
        offset += take(in);
        parts.add(offset, read(in, seen));
      }
      shape = parts.build();
    }
    seen.add(shape);
    return shape;
  }

  /** Seven bits a byte, lowest first, with the sign in the lowest bit. */
  private static void put(ByteArrayOutputStream out, long... numbers) {
    for (long number : numbers) {
      long left = (number << 1) ^ (number >> (Long.SIZE - 1));
      for (; left >>> BITS != 0; left >>>= BITS) out.write((int) left | MORE);
      out.write((int) left);
    }
  }

  private static long take(ByteBuffer in) {
    long bits = 0;
    for (int shift = 0, next = MORE; (next & MORE) != 0; shift += BITS) {
      next = in.get();
      bits |= (long) (next & (MORE - 1)) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }
}
