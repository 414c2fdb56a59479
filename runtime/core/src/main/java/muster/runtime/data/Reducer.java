package muster.runtime.data;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.runtime.MpiError;

/** Applies an operation to memory of any kind. */
public final class Reducer {
  private final Lanes leftLanes = new Lanes();
  private final Lanes rightLanes = new Lanes();
  private Operation operation = BuiltIn.SUM;
  private ElementType type = ElementType.INT;

  public void use(Operation newOperation, ElementType newType) {
    if (!newOperation.appliesTo(newType)) {
      throw new MpiError(
          MpiError.Kind.OP, "MPI." + newOperation + " is not defined for MPI." + newType);
    }
    operation = newOperation;
    type = newType;
  }

  public boolean isCommutative() {
    return operation.isCommutative();
  }

  public int elementBytes() {
    return type.bytes();
  }

  /** Sets out to left combined with right. It may be the same memory as either. */
  public void combine(
      MemorySegment left,
      long leftAt,
      MemorySegment right,
      long rightAt,
      MemorySegment out,
      long outAt,
      long bytes) {
    MemorySegment leftCopy = leftLanes.memory(type);
    MemorySegment rightCopy = rightLanes.memory(type);
    for (long done = 0; done < bytes; done += Lanes.BYTES) {
      int step = (int) Math.min(bytes - done, Lanes.BYTES);
      MemorySegment.copy(left, leftAt + done, leftCopy, 0, step);
      MemorySegment.copy(right, rightAt + done, rightCopy, 0, step);
      operation.combine(type, leftLanes, rightLanes, step / type.bytes());
      Copier.copy(rightCopy, 0, out, outAt + done, step);
    }
  }
}
