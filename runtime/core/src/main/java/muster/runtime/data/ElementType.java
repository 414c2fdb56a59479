package muster.runtime.data;

import muster.runtime.MpiError;

/** The predefined datatypes. A pair is a value and its index, for MINLOC and MAXLOC. */
public enum ElementType {
  BYTE(1),
  BOOLEAN(1),
  CHAR(2),
  SHORT(2),
  INT(4),
  LONG(8),
  FLOAT(4),
  DOUBLE(8),
  SHORT2(SHORT, SHORT),
  INT2(INT, INT),
  LONG2(LONG, LONG),
  FLOAT2(FLOAT, FLOAT),
  DOUBLE2(DOUBLE, DOUBLE),
  SHORT_INT(SHORT, INT),
  LONG_INT(LONG, INT),
  FLOAT_INT(FLOAT, INT),
  DOUBLE_INT(DOUBLE, INT),
  FLOAT_COMPLEX(FLOAT, FLOAT),
  DOUBLE_COMPLEX(DOUBLE, DOUBLE);

  private final int bytes;
  private final ElementType first;
  private final ElementType second;

  ElementType(int bytes) {
    this.bytes = bytes;
    first = this;
    second = this;
  }

  ElementType(ElementType first, ElementType second) {
    bytes = first.bytes + second.bytes;
    this.first = first;
    this.second = second;
  }

  /** In a message, where a pair has no padding. */
  public int bytes() {
    return bytes;
  }

  public long bytes(int count) {
    if (count < 0) throw new MpiError(MpiError.Kind.COUNT, "the count " + count + " is negative");
    return (long) count * bytes;
  }

  /** What an array of this type holds. */
  public ElementType primitive() {
    return first == second ? first : BYTE;
  }

  ElementType first() {
    return first;
  }

  ElementType second() {
    return second;
  }

  boolean isComplex() {
    return this == FLOAT_COMPLEX || this == DOUBLE_COMPLEX;
  }

  boolean isPair() {
    return first != this && !isComplex();
  }
}
