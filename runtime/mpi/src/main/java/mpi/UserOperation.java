package mpi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.Lanes;
import muster.runtime.data.Operation;

/** A {@link UserFunction} as the runtime calls it. */
record UserOperation(UserFunction function, boolean isCommutative) implements Operation {
  @Override
  public boolean appliesTo(ElementType type) {
    return true;
  }

  @Override
  public void combine(ElementType type, Lanes left, Lanes right, int count) {
    int bytes = count * type.bytes();
    ByteBuffer inOut = copy(right.memory(type), bytes);
    try {
      function.call(copy(left.memory(type), bytes), inOut, count, datatype(type));
    } catch (MPIException e) {
      throw new MpiError(MpiError.Kind.OP, "the operation's function threw " + e);
    }
    right.memory(type).copyFrom(MemorySegment.ofBuffer(inOut.clear()));
  }

  private static ByteBuffer copy(MemorySegment operand, int bytes) {
    ByteBuffer buffer = ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    MemorySegment.ofBuffer(buffer).copyFrom(operand.asSlice(0, bytes));
    return buffer;
  }

  private static Datatype datatype(ElementType type) {
    return switch (type) {
      case BYTE -> MPI.BYTE;
      case BOOLEAN -> MPI.BOOLEAN;
      case CHAR -> MPI.CHAR;
      case SHORT -> MPI.SHORT;
      case INT -> MPI.INT;
      case LONG -> MPI.LONG;
      case FLOAT -> MPI.FLOAT;
      case DOUBLE -> MPI.DOUBLE;
      case INT2 -> MPI.INT2;
    };
  }
}
