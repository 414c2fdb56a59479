package mpi;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import muster.runtime.data.ElementType;
import muster.runtime.data.Region;

/**
 * A program's own reduction. Override either method, to set each element of the second operand to
 * the first combined with it. It may be called on a part of the data at a time.
 */
public abstract class UserFunction {
  public UserFunction() {}

  /** The operands are arrays of the datatype's primitive. */
  public void call(Object inVec, Object inOutVec, int count, Datatype datatype)
      throws MPIException {
    throw new UnsupportedOperationException("a UserFunction must override one of its call methods");
  }

  /** The operands are in this machine's byte order. */
  public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype datatype)
      throws MPIException {
    ElementType type = datatype.element();
    int length = count * datatype.getSize();
    long bytes = type.bytes(count);
    Object left = Array.newInstance(primitiveClass(type), length);
    Object right = Array.newInstance(primitiveClass(type), length);
    Region.copy(in, left, type, bytes);
    Region.copy(inOut, right, type, bytes);
    call(left, right, count, datatype);
    Region.copy(right, inOut, type, bytes);
  }

  private static Class<?> primitiveClass(ElementType type) {
    return switch (type) {
      case BOOLEAN -> boolean.class;
      case CHAR -> char.class;
      case SHORT -> short.class;
      case INT, INT2 -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
      default -> byte.class;
    };
  }
}
