package muster.runtime.data;

import muster.runtime.MpiError;

/** The basic datatypes. */
public enum ElementType {
  BYTE(1),
  BOOLEAN(1),
  CHAR(2),
  SHORT(2),
  INT(4),
  LONG(8),
  FLOAT(4),
  DOUBLE(8),
  /** A value and its index, for MINLOC and MAXLOC. */
  INT2(8);

  private final int bytes;

  ElementType(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  public long bytes(int count) {
    if (count < 0) throw new MpiError(MpiError.Kind.COUNT, "the count " + count + " is negative");
    return (long) count * bytes;
  }

  /** What an array of this type holds. */
  public ElementType primitive() {
    return this == INT2 ? INT : this;
  }
}
