package mpi;

import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.attribute.Attributes;
import muster.runtime.attribute.Keyvals;
import muster.runtime.attribute.Names;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import org.jspecify.annotations.Nullable;

/**
 * The type of a message's items, and where they lie in a buffer. A derived type must be committed
 * before it is used to communicate.
 *
 * <p>Sizes, bounds and extents are reported in base elements. Those are the elements of the type
 * that it was derived from, but bytes for a struct or a pair.
 */
public final class Datatype implements Freeable, Cloneable {
  private final ElementType base;
  private final boolean predefined;
  private @Nullable TypeMap layout;

  /** The layout, once it is committed. */
  private @Nullable TypeMap usable;

  private String name;
  private @Nullable Attributes attributes;

  Datatype(@Nullable ElementType element, String name) {
    base = element == null || element == ElementType.INT2 ? ElementType.BYTE : element.primitive();
    predefined = true;
    this.name = name;
    layout = element == null ? null : TypeMap.of(element).ownedBy(this);
    usable = layout;
  }

  private Datatype(TypeMap derived, ElementType base) {
    this.base = base;
    predefined = false;
    name = "";
    layout = derived.ownedBy(this);
  }

  static Datatype ofRecord(TypeMap struct) {
    Datatype type = new Datatype(struct, ElementType.BYTE);
    type.usable = type.layout;
    return type;
  }

  /** The core's form of a type that is ready for use in communication. */
  static TypeMap mapOf(@Nullable Datatype type) {
    TypeMap map = type == null ? null : type.usable;
    if (map != null) return map;
    layoutOf(type);
    throw new MpiError(Kind.TYPE, "the datatype has not been committed: call its commit() first");
  }

  /** The core's form of a type that need not be committed. */
  static TypeMap layoutOf(@Nullable Datatype type) {
    if (type == null || type.layout == null) {
      throw new MpiError(Kind.TYPE, "the datatype is null, or has been freed");
    }
    return type.layout;
  }

  /** As {@link #layoutOf}, for a call that belongs to no communicator. */
  static TypeMap checked(@Nullable Datatype type) throws MPIException {
    try {
      return layoutOf(type);
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }

  /** The element in which Open MPI's bindings count this type's sizes and offsets. */
  ElementType base() {
    return base;
  }

  /** So many items, one after the other. */
  public static Datatype createContiguous(int count, Datatype oldType) throws MPIException {
    return derive(oldType, () -> TypeMaps.contiguous(count, layoutOf(oldType)));
  }

  /** Evenly spaced blocks of items. The stride counts items. */
  public static Datatype createVector(int count, int blockLength, int stride, Datatype oldType)
      throws MPIException {
    TypeMap item = checked(oldType);
    return derive(
        oldType,
        () -> TypeMaps.vector(count, blockLength, TypeMaps.scaled(stride, item.extent()), item));
  }

  /** Evenly spaced blocks of items. The stride counts bytes. */
  public static Datatype createHVector(int count, int blockLength, int stride, Datatype oldType)
      throws MPIException {
    return derive(oldType, () -> TypeMaps.vector(count, blockLength, stride, layoutOf(oldType)));
  }

  /** Blocks of items at any places. Displacements count items. */
  public static Datatype createIndexed(int[] blockLengths, int[] displacements, Datatype oldType)
      throws MPIException {
    return indexed(blockLengths, displacements, checked(oldType).extent(), oldType);
  }

  /** Blocks of items at any places. Displacements count bytes. */
  public static Datatype createHIndexed(int[] blockLengths, int[] displacements, Datatype oldType)
      throws MPIException {
    return indexed(blockLengths, displacements, 1, oldType);
  }

  private static Datatype indexed(int[] lengths, int[] displacements, long unit, Datatype oldType)
      throws MPIException {
    return derive(
        oldType,
        () -> TypeMaps.indexed(lengths, TypeMaps.scaled(displacements, unit), layoutOf(oldType)));
  }

  /** Blocks that each have a type of their own. Displacements count bytes. */
  public static Datatype createStruct(int[] blockLengths, int[] displacements, Datatype[] types)
      throws MPIException {
    return derive(
        MPI.BYTE,
        () -> {
          TypeMap[] items = new TypeMap[MpiError.given(types, "array of types").length];
          for (int i = 0; i < items.length; i++) items[i] = layoutOf(types[i]);
          return TypeMaps.struct(blockLengths, TypeMaps.scaled(displacements, 1), items);
        });
  }

  /** The same data with another lower bound and extent, both in bytes. */
  public static Datatype createResized(Datatype oldType, int lb, int extent) throws MPIException {
    return derive(oldType, () -> TypeMaps.resized(layoutOf(oldType), lb, extent));
  }

  private static Datatype derive(Datatype oldType, CommBase.Call<TypeMap> layout)
      throws MPIException {
    return new Datatype(MPI.COMM_WORLD.call(layout), oldType.base);
  }

  /** A copy with the same attributes and no name, which is committed if this is. */
  public Datatype dup() throws MPIException {
    Datatype copy = new Datatype(checked(this), base);
    if (usable != null) copy.commit();
    copy.attributes = attributes().copy();
    return copy;
  }

  /** As {@link #dup}, but throws no checked exception. */
  @Override
  public Datatype clone() {
    try {
      return dup();
    } catch (MPIException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  public void commit() throws MPIException {
    usable = checked(this);
  }

  /** Types derived from it, and calls under way that use it, are not affected. */
  @Override
  public void free() throws MPIException {
    if (predefined && layout != null) {
      throw MPI.COMM_WORLD.failure(
          new MpiError(Kind.TYPE, "a predefined datatype cannot be freed"));
    }
    layout = null;
    usable = null;
  }

  public boolean isNull() {
    return layout == null;
  }

  /** The data in one item, without its gaps; {@link MPI#UNDEFINED} if too much for an int. */
  public int getSize() throws MPIException {
    return inElements(checked(this).size());
  }

  public int getLb() throws MPIException {
    return inElements(checked(this).lowerBound());
  }

  /** The distance from one item to the next. */
  public int getExtent() throws MPIException {
    return inElements(checked(this).extent());
  }

  /** Where an item's data begins, however it was resized. */
  public int getTrueLb() throws MPIException {
    return inElements(checked(this).trueLowerBound());
  }

  /** The span of an item's data, however it was resized. */
  public int getTrueExtent() throws MPIException {
    return inElements(checked(this).trueExtent());
  }

  private int inElements(long bytes) {
    long elements = bytes / base.bytes();
    return elements == (int) elements ? (int) elements : MPI.UNDEFINED;
  }

  public String getName() throws MPIException {
    return name;
  }

  public void setName(String name) throws MPIException {
    checked(this);
    this.name = MPI.COMM_WORLD.call(() -> Names.kept(name));
  }

  /** A new key for attributes of datatypes. */
  public static int createKeyval() throws MPIException {
    return Keyvals.TYPE.create();
  }

  public static void freeKeyval(int keyval) throws MPIException {
    MPI.COMM_WORLD.run(() -> Keyvals.TYPE.free(keyval));
  }

  public void setAttr(int keyval, @Nullable Object value) throws MPIException {
    MPI.COMM_WORLD.run(() -> attributes().set(keyval, value));
  }

  /** Null if nothing is set. */
  public @Nullable Object getAttr(int keyval) throws MPIException {
    return MPI.COMM_WORLD.<@Nullable Object>call(() -> attributes().get(keyval));
  }

  public void deleteAttr(int keyval) throws MPIException {
    MPI.COMM_WORLD.run(() -> attributes().delete(keyval));
  }

  private synchronized Attributes attributes() {
    layoutOf(this);
    if (attributes == null) attributes = new Attributes(Keyvals.TYPE);
    return attributes;
  }
}
