package mpi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import muster.runtime.MpiError;
import muster.runtime.data.Operation;
import muster.runtime.data.TypeMap;

/** A {@link UserFunction} as the runtime calls it. */
record UserOperation(UserFunction function, boolean isCommutative) implements Operation.Custom {
  @Override
  public void combine(MemorySegment left, MemorySegment right, int count, TypeMap type) {
    try {
      function.call(buffer(left), buffer(right), count, datatype(type));
    } catch (MPIException e) {
      throw new MpiError(MpiError.Kind.OP, "the operation's function threw " + e);
    }
  }

  private static ByteBuffer buffer(MemorySegment operand) {
    return operand.asByteBuffer().order(ByteOrder.nativeOrder());
  }

  private static Datatype datatype(TypeMap type) {
    if (type.owner() instanceof Datatype owner) return owner;
    return switch (type.primitive()) {
      case BOOLEAN -> MPI.BOOLEAN;
      case CHAR -> MPI.CHAR;
      case SHORT -> MPI.SHORT;
      case INT -> type.size() == Integer.BYTES ? MPI.INT : MPI.INT2;
      case LONG -> MPI.LONG;
      case FLOAT -> MPI.FLOAT;
      case DOUBLE -> MPI.DOUBLE;
      default -> MPI.BYTE;
    };
  }
}
