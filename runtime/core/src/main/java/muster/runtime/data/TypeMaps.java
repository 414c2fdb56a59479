package muster.runtime.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;

/** MPI's datatype constructors. Strides and displacements are bytes. */
public final class TypeMaps {
  private TypeMaps() {}

  @SuppressWarnings("EnumOrdinal")
  static TypeMap[] predefined() {
    ElementType[] elements = ElementType.values();
    TypeMap[] types = new TypeMap[elements.length];
    for (ElementType element : elements) types[element.ordinal()] = predefined(element);
    return types;
  }

  /** A pair is laid out as C lays out a struct of the two. */
  private static TypeMap predefined(ElementType element) {
    int first = element.first().bytes();
    int second = element.second().bytes();
    int alignment = Math.max(first, second);
    Shape shape = new Shape.Run(element.bytes());
    int end = element.bytes();
    if (first < second) {
      Shape.Builder parts = new Shape.Builder();
      parts.add(0, new Shape.Run(first));
      parts.add(second, new Shape.Run(second));
      shape = parts.build();
      end = 2 * second;
    }
    Bounds bounds = new Bounds(0, end, false, false, 0, end, alignment);
    return new TypeMap(shape, 0, bounds.padded(), Signature.of(element));
  }

  /** MPI-1's marker for a lower or an upper bound, for use in a struct. */
  public static TypeMap marker(boolean upper) {
    return new TypeMap(
        new Shape.Run(0), 0, new Bounds(0, 0, !upper, upper, 0, 0, 1), Signature.UNKNOWN);
  }

  /** Turns a stride that counts units of so many bytes into bytes. */
  public static long scaled(int stride, long unit) {
    try {
      return Math.multiplyExact(stride, unit);
    } catch (ArithmeticException e) {
      throw tooLarge();
    }
  }

  public static long[] scaled(int[] displacements, long unit) {
    long[] bytes = new long[MpiError.given(displacements, "array of displacements").length];
    for (int i = 0; i < bytes.length; i++) bytes[i] = scaled(displacements[i], unit);
    return bytes;
  }

  public static TypeMap contiguous(long count, TypeMap item) {
    return vector(count, 1, item.extent(), item);
  }

  public static TypeMap vector(long count, long blockLength, long stride, TypeMap item) {
    if (count < 0) throw new MpiError(Kind.COUNT, "the count " + count + " is negative");
    checkLength(blockLength);
    try {
      Shape block = Shape.repeat(blockLength, item.extent(), item.shape);
      Bounds bounds = item.bounds.repeated(0, blockLength, item.extent());
      return new TypeMap(
          Shape.repeat(count, stride, block),
          item.first,
          bounds.repeated(0, count, stride).padded(),
          item.signature);
    } catch (ArithmeticException e) {
      throw tooLarge();
    }
  }

  public static TypeMap indexed(int[] blockLengths, long[] displacements, TypeMap item) {
    TypeMap[] items = new TypeMap[MpiError.given(blockLengths, "array of block lengths").length];
    Arrays.fill(items, item);
    return join(blockLengths, displacements, items, item.signature);
  }

  public static TypeMap struct(int[] blockLengths, long[] displacements, TypeMap[] items) {
    checkOneForEach(blockLengths, items.length, "types");
    List<Signature.Part> parts = new ArrayList<>();
    for (int i = 0; i < blockLengths.length; i++) {
      checkLength(blockLengths[i]);
      long bytes = items[i].bytes(blockLengths[i]);
      if (bytes > 0) parts.add(new Signature.Part(items[i].signature, bytes));
    }
    return join(blockLengths, displacements, items, Signature.of(parts));
  }

  public static TypeMap resized(TypeMap item, long lowerBound, long extent) {
    return new TypeMap(
        item.shape, item.first, item.bounds.resized(lowerBound, extent), item.signature);
  }

  private static TypeMap join(
      int[] blockLengths, long[] displacements, TypeMap[] items, Signature signature) {
    checkOneForEach(blockLengths, displacements.length, "displacements");
    Shape.Builder parts = new Shape.Builder();
    Bounds bounds = Bounds.NONE;
    try {
      for (int i = 0; i < blockLengths.length; i++) {
        checkLength(blockLengths[i]);
        TypeMap item = items[i];
        Shape block = Shape.repeat(blockLengths[i], item.extent(), item.shape);
        parts.add(Math.addExact(displacements[i], item.first), block);
        bounds =
            bounds.with(item.bounds.repeated(displacements[i], blockLengths[i], item.extent()));
      }
      return new TypeMap(parts.build(), parts.first(), bounds.padded(), signature);
    } catch (ArithmeticException e) {
      throw tooLarge();
    }
  }

  private static void checkLength(long blockLength) {
    if (blockLength < 0) {
      throw new MpiError(Kind.ARG, "the block length " + blockLength + " is negative");
    }
  }

  private static void checkOneForEach(int[] blockLengths, int given, String what) {
    if (given < MpiError.given(blockLengths, "array of block lengths").length) {
      throw new MpiError(
          Kind.ARG,
          "there are " + blockLengths.length + " block lengths, but " + given + " " + what);
    }
  }

  private static MpiError tooLarge() {
    return new MpiError(Kind.ARG, "the datatype would span more bytes than a long can count");
  }
}
