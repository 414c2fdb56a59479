package mpi;

import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import org.jspecify.annotations.Nullable;

/** The type of a message's elements. */
public final class Datatype {
  private final @Nullable ElementType element;
  private final String name;

  Datatype(@Nullable ElementType element, String name) {
    this.element = element;
    this.name = name;
  }

  static ElementType of(@Nullable Datatype type) {
    if (type == null || type.element == null) {
      throw new MpiError(MpiError.Kind.TYPE, "the datatype is null");
    }
    return type.element;
  }

  /** For the type of a rank's own share, which is not looked at when that share is in place. */
  static ElementType ofShare(@Nullable Object share, @Nullable Datatype type) {
    return share == null ? ElementType.BYTE : of(type);
  }

  ElementType element() throws MPIException {
    if (element == null) throw new MPIException(MpiError.Kind.TYPE, "the datatype is null");
    return element;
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
    return element == null;
  }
}
