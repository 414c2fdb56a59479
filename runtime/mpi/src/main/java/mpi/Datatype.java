package mpi;

import java.util.Objects;
import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/** The type of a message's elements. */
public final class Datatype {
  private final @Nullable TypeMap map;
  private final String name;

  Datatype(@Nullable ElementType element, String name) {
    map = element == null ? null : TypeMap.of(element).ownedBy(this);
    this.name = name;
  }

  /** The core's form of a type that is ready for use in communication. */
  static TypeMap mapOf(@Nullable Datatype type) {
    if (type == null || type.map == null) {
      throw new MpiError(MpiError.Kind.TYPE, "the datatype is null");
    }
    return type.map;
  }

  static ElementType of(@Nullable Datatype type) {
    return Objects.requireNonNull(mapOf(type).element());
  }

  /** For the type of a rank's own share, which is not looked at when that share is in place. */
  static ElementType ofShare(@Nullable Object share, @Nullable Datatype type) {
    return share == null ? ElementType.BYTE : of(type);
  }

  ElementType element() throws MPIException {
    if (map == null) throw new MPIException(MpiError.Kind.TYPE, "the datatype is null");
    return of(this);
  }

  /** The element in which Open MPI's bindings count this type's sizes and offsets. */
  ElementType base() {
    return mapOf(this).primitive();
  }

  /** How many array elements one item takes: 1 for a basic type, 2 for a pair. */
  public int getSize() throws MPIException {
    return element().bytes() / element().primitive().bytes();
  }

  /** The distance from one item to the next, in array elements. */
  public int getExtent() throws MPIException {
    return getSize();
  }

  public String getName() throws MPIException {
    return name;
  }

  public boolean isNull() {
    return map == null;
  }
}
