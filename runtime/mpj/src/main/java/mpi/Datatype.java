package mpi;

import java.util.function.Supplier;
import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import org.jspecify.annotations.Nullable;

/**
 * The type of a message's items, and where they lie in an array. Offsets, sizes and bounds all
 * count the array's elements.
 */
public class Datatype implements Freeable {
  /** What the array holds. An object is laid out as if it were one byte. */
  record Base(ElementType element, boolean isObject) {
    static final Base BYTES = new Base(ElementType.BYTE, false);
    static final Base OBJECTS = new Base(ElementType.BYTE, true);

    /** Of a type that has no data. */
    static final Base NONE = new Base(ElementType.BOOLEAN, true);
  }

  final TypeMap map;
  final Base base;
  final boolean ofObjects;
  private final int unit;

  Datatype(TypeMap map, Base base) {
    this.map = map;
    this.base = base;
    ofObjects = base.equals(Base.OBJECTS);
    unit = base.element().bytes();
  }

  static Datatype of(ElementType element) {
    return new Datatype(TypeMap.of(element), new Base(element.primitive(), false));
  }

  static Datatype given(@Nullable Datatype type) {
    if (type == null) throw new MpiError(MpiError.Kind.TYPE, "the datatype is null");
    return type;
  }

  /** For an argument that some ranks may leave null. */
  static @Nullable TypeMap mapOf(@Nullable Datatype type) {
    return type == null ? null : type.map;
  }

  long bytesAt(int offset) {
    return (long) offset * unit;
  }

  /** What the core can take for a program's buffer. */
  static @Nullable Object memory(@Nullable Object buffer, int offset, int count) {
    return buffer instanceof mpjbuf.Buffer packed ? packed.bytes(offset + count) : buffer;
  }

  /** The distance from one item to the next. */
  public int Extent() throws MPIException {
    return inElements(map.extent());
  }

  /** The data in one item, without its gaps. */
  public int Size() throws MPIException {
    return inElements(map.size());
  }

  public int Lb() throws MPIException {
    return inElements(map.lowerBound());
  }

  public int Ub() throws MPIException {
    return inElements(map.lowerBound() + map.extent());
  }

  /** Of one element of the array. */
  public int getByteSize() {
    return ofObjects ? 0 : unit;
  }

  private int inElements(long bytes) {
    long elements = bytes / unit;
    return elements == (int) elements ? (int) elements : MPI.UNDEFINED;
  }

  /** A type can be used as soon as it is made, so this changes nothing. */
  public void Commit() throws MPIException {}

  /** The collector reclaims a type, so this changes nothing. */
  @Override
  public void free() {}

  /** So many items, one after the other. */
  public static Datatype Contiguous(int count, Datatype oldtype) throws MPIException {
    return derive(oldtype, () -> TypeMaps.contiguous(count, oldtype.map));
  }

  /** Evenly spaced blocks of items. The stride counts items. */
  public static Datatype Vector(int count, int blocklength, int stride, Datatype oldtype)
      throws MPIException {
    return derive(
        oldtype,
        () ->
            TypeMaps.vector(
                count, blocklength, TypeMaps.scaled(stride, oldtype.map.extent()), oldtype.map));
  }

  /** Evenly spaced blocks of items. The stride counts the array's elements. */
  public static Datatype Hvector(int count, int blocklength, int stride, Datatype oldtype)
      throws MPIException {
    return derive(
        oldtype, () -> TypeMaps.vector(count, blocklength, oldtype.bytesAt(stride), oldtype.map));
  }

  /** Blocks of items at any places. Displacements count items. */
  public static Datatype Indexed(int[] blocklengths, int[] displacements, Datatype oldtype)
      throws MPIException {
    return derive(
        oldtype,
        () ->
            TypeMaps.indexed(
                blocklengths, TypeMaps.scaled(displacements, oldtype.map.extent()), oldtype.map));
  }

  /** Blocks of items at any places. Displacements count the array's elements. */
  public static Datatype Hindexed(int[] blocklengths, int[] displacements, Datatype oldtype)
      throws MPIException {
    return derive(
        oldtype,
        () ->
            TypeMaps.indexed(
                blocklengths, TypeMaps.scaled(displacements, oldtype.unit), oldtype.map));
  }

  /** Blocks that each have a type of their own, all for one kind of array, or LB or UB. */
  public static Datatype Struct(int[] blocklengths, int[] displacements, Datatype[] types)
      throws MPIException {
    return MPI.call(
        () -> struct(blocklengths, displacements, MpiError.given(types, "array of types")));
  }

  private static Datatype struct(int[] blocklengths, int[] displacements, Datatype[] types) {
    Base common = Base.NONE;
    TypeMap[] items = new TypeMap[types.length];
    for (int i = 0; i < items.length; i++) {
      items[i] = given(types[i]).map;
      if (common.equals(Base.NONE)) common = types[i].base;
      if (!types[i].base.equals(common) && !types[i].base.equals(Base.NONE)) {
        throw new MpiError(
            MpiError.Kind.TYPE,
            "types[" + i + "] is for another kind of array than those before it");
      }
    }
    long[] places = TypeMaps.scaled(displacements, common.element().bytes());
    return new Datatype(TypeMaps.struct(blocklengths, places, items), common);
  }

  private static Datatype derive(Datatype oldtype, Supplier<TypeMap> layout) {
    return MPI.call(() -> {
      Base base = given(oldtype).base;
      return new Datatype(layout.get(), base);
    });
  }
}
