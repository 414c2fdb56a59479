package muster.runtime.data;

import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A datatype: which bytes of a buffer make an item, and how far it is to the next item. It never
 * changes, all its measures are bytes, and {@link TypeMaps} derives one from another.
 */
public final class TypeMap {
  private static final TypeMap[] PREDEFINED = TypeMaps.predefined();

  public static final TypeMap BYTE = of(ElementType.BYTE);
  public static final TypeMap INT = of(ElementType.INT);
  public static final TypeMap LONG = of(ElementType.LONG);

  final Shape shape;

  /** The offset from which the shape is measured. */
  final long first;

  final Bounds bounds;
  final Signature signature;

  private final long size;
  private final boolean dense;
  private final ElementType primitive;
  private final @Nullable Object owner;

  /** Takes blocks in the order that a message has them. */
  public interface BlockVisitor {
    /** The offset is from the origin of the first item, the position from the start of the walk. */
    void block(long offset, long position, long length);
  }

  /** Takes evenly spaced blocks of one length at a time, in the order that a message has them. */
  public interface StrideVisitor {
    void blocks(long offset, long position, long length, long count, long stride);
  }

  TypeMap(Shape shape, long first, Bounds bounds, Signature signature) {
    this(shape, first, bounds, signature, null);
  }

  private TypeMap(
      Shape shape, long first, Bounds bounds, Signature signature, @Nullable Object owner) {
    this.owner = owner;
    this.shape = shape;
    this.first = first;
    this.bounds = bounds;
    this.signature = signature;
    size = shape.size;
    dense = shape instanceof Shape.Run && first == 0 && bounds.extent() == size;
    primitive = signature.primitive();
  }

  @SuppressWarnings("EnumOrdinal")
  public static TypeMap of(ElementType element) {
    return PREDEFINED[element.ordinal()];
  }

  /**
   * The same type, which remembers the API's object for it: a program's operation is given that.
   */
  public TypeMap ownedBy(Object handle) {
    return new TypeMap(shape, first, bounds, signature, handle);
  }

  public @Nullable Object owner() {
    return owner;
  }

  /** The bytes of one item in a message. */
  public long size() {
    return size;
  }

  /** The bytes of so many items in a message. A negative count is refused. */
  public long bytes(long count) {
    long bytes = count * size;
    if ((count | bytes) < 0 || Math.multiplyHigh(count, size) != 0) throw badCount(count);
    return bytes;
  }

  private static MpiError badCount(long count) {
    return new MpiError(
        Kind.COUNT, "the count " + count + (count < 0 ? " is negative" : " is too large"));
  }

  public long lowerBound() {
    return bounds.lower();
  }

  public long extent() {
    return bounds.extent();
  }

  public long trueLowerBound() {
    return bounds.trueLower();
  }

  public long trueExtent() {
    return bounds.trueUpper() - bounds.trueLower();
  }

  /** The lowest offset that so many items touch, for a count of at least 1. */
  public long lowest(long count) {
    return bounds.trueLower() + Math.min(0, reach(count));
  }

  /** One past the highest offset that so many items touch, for a count of at least 1. */
  public long highest(long count) {
    return bounds.trueUpper() + Math.max(0, reach(count));
  }

  /** The distance from {@link #lowest} to {@link #highest}. */
  public long span(long count) {
    return highest(count) - lowest(count);
  }

  private long reach(long count) {
    double rough = (double) (count - 1) * extent();
    if (Math.abs(rough) > Long.MAX_VALUE / 4.0) throw badCount(count);
    return (count - 1) * extent();
  }

  /** Whether any number of items lie from offset 0 on just as a message has them. */
  public boolean isContiguous() {
    return dense;
  }

  /** Whether so many items lie as a message has them, from {@link #trueLowerBound} on. */
  public boolean isOneBlock(long count) {
    return shape instanceof Shape.Run && (count <= 1 || extent() == size);
  }

  /** The predefined type that it is made of, or null if there are several or none. */
  public @Nullable ElementType element() {
    return signature.element();
  }

  /** What an array of it holds: BYTE for a mixture. */
  public ElementType primitive() {
    return primitive;
  }

  /** The items in so many bytes of a message, or -1 if they end inside one. */
  public long itemsIn(long bytes) {
    if (size == 0) return 0;
    return bytes % size == 0 ? bytes / size : -1;
  }

  /** The basic elements in so many bytes of a message, or -1 if they end inside one. */
  public long elementsIn(long bytes) {
    return signature.elementsIn(bytes);
  }

  /** The bytes of a message that so many basic elements take. */
  public long bytesOfElements(long elements) {
    if (elements < 0) throw badCount(elements);
    return signature.bytesOf(elements);
  }

  /** Visits some bytes of a row of items, after skipping some. Blocks that touch come as one. */
  public void walk(long skip, long bytes, BlockVisitor visitor) {
    if (bytes == 0) return;
    if (dense) {
      visitor.block(skip, 0, bytes);
      return;
    }
    Joiner joiner = new Joiner(visitor);
    walk(0, skip, bytes, 0, joiner);
    joiner.flush();
  }

  /** As {@link #walk}, for a visitor that can use regular spacing. */
  public void walkStrides(long skip, long bytes, StrideVisitor visitor) {
    walk(0, skip, bytes, 0, new Strides(visitor));
  }

  void walk(long origin, long skip, long bytes, long position, Shape.Sink sink) {
    shape.walkRepeated(origin + first, extent(), skip, bytes, position, sink);
  }

  /** A form from which {@link #decode} rebuilds the layout, the bounds and the element. */
  public byte[] encode() {
    return TypeCodec.encode(this);
  }

  public static TypeMap decode(byte[] encoded) {
    return TypeCodec.decode(encoded);
  }

  @Override
  public String toString() {
    ElementType element = element();
    if (element == null) return "a mixture of types";
    return (of(element).bounds.equals(bounds) ? "MPI." : "a type made of MPI.") + element;
  }

  private record Strides(StrideVisitor visitor) implements Shape.Sink {
    @Override
    public boolean needsOrder() {
      return true;
    }

    @Override
    public void blocks(
        long offset, long stride, long position, long step, long length, long count) {
      visitor.blocks(offset, position, length, count, stride);
    }
  }

  private static final class Joiner implements Shape.Sink {
    private final BlockVisitor visitor;
    private long start;
    private long held;
    private long given;

    Joiner(BlockVisitor visitor) {
      this.visitor = visitor;
    }

    @Override
    public boolean needsOrder() {
      return true;
    }

    @Override
    public void blocks(
        long offset, long stride, long position, long step, long length, long count) {
      for (long i = 0; i < count; i++) {
        if (offset + i * stride != start + held) {
          flush();
          start = offset + i * stride;
        }
        held += length;
      }
    }

    void flush() {
      if (held > 0) visitor.block(start, given, held);
      given += held;
      held = 0;
    }
  }
}
