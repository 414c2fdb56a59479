package mpi;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import muster.runtime.data.Operands;

/**
 * A program's own reduction. Override either method, to set each item of the second operand to the
 * first combined with it. It may be called on some of the items at a time.
 */
public abstract class UserFunction {
  public UserFunction() {}

  /** The operands are arrays of the datatype's base elements, laid out as it says. */
  public void call(Object inVec, Object inOutVec, int count, Datatype datatype)
      throws MPIException {
    throw new UnsupportedOperationException("a UserFunction must override one of its call methods");
  }

  /** The operands are direct buffers in this machine's byte order. */
  public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype datatype)
      throws MPIException {
    MemorySegment result = MemorySegment.ofBuffer(inOut);
    Object right = Operands.toArray(result, datatype.base());
    call(Operands.toArray(MemorySegment.ofBuffer(in), datatype.base()), right, count, datatype);
    Operands.fromArray(right, result);
  }
}
