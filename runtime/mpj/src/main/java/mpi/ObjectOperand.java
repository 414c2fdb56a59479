package mpi;

import java.lang.reflect.Array;

/** A rank's objects in a reduction. The function gets copies, so it may change them. */
final class ObjectOperand {
  private final Object buffer;
  private final int offset;
  private final int count;
  private final Datatype type;
  private final User_function function;

  ObjectOperand(Object buffer, int offset, int count, Datatype type, Op op) {
    this.buffer = buffer;
    this.offset = offset;
    this.count = count;
    this.type = type;
    function = Op.functionOf(op);
  }

  byte[] own() {
    return new Slots(buffer, offset, count, type).write();
  }

  byte[] combine(byte[] left, byte[] right) {
    Object result = arrayOf(right);
    function.Call(arrayOf(left), origin(), result, origin(), count, type);
    return new Slots(result, origin(), count, type).write();
  }

  /** Where the items begin in the arrays of {@link #arrayOf}. */
  int origin() {
    return (int) Math.max(0, -type.map.lowest(count));
  }

  /** An array of the buffer's own class, since functions cast to that. */
  Object arrayOf(byte[] objects) {
    Class<?> element =
        buffer instanceof Object[] ? buffer.getClass().getComponentType() : Object.class;
    Object array =
        Array.newInstance(element, origin() + (int) Math.max(0, type.map.highest(count)));
    new Slots(array, origin(), count, type).read(objects);
    return array;
  }
}
