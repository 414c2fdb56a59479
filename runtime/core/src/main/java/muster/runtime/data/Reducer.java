package muster.runtime.data;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/** Applies an operation to packed items, in memory of any kind. One thread uses it at a time. */
public final class Reducer {
  private @Nullable Lanes leftLanes;
  private @Nullable Lanes rightLanes;
  private Operation operation = BuiltIn.SUM;
  private TypeMap type = TypeMap.INT;
  private ElementType element = ElementType.INT;

  public void use(Operation newOperation, ElementType newType) {
    use(newOperation, TypeMap.of(newType));
  }

  /** A built-in operation takes any type that is made of one element for which it is defined. */
  public void use(Operation newOperation, TypeMap newType) {
    ElementType newElement = newType.element();
    if (newOperation instanceof BuiltIn builtIn && !builtIn.appliesTo(newType)) {
      throw new MpiError(MpiError.Kind.OP, "MPI." + builtIn + " is not defined for " + newType);
    }
    operation = newOperation;
    type = newType;
    element = newElement == null ? ElementType.BYTE : newElement;
  }

  public boolean isCommutative() {
    return operation.isCommutative();
  }

  /** Data may be cut only at multiples of this, which need not be a power of two, nor small. */
  public int elementBytes() {
    return operation instanceof BuiltIn
        ? element.bytes()
        : Math.clamp(type.size(), 1, Integer.MAX_VALUE);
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
    if (operation == BuiltIn.REPLACE) {
      Copier.copy(left, leftAt, out, outAt, bytes);
    } else if (operation == BuiltIn.NO_OP) {
      Copier.copy(right, rightAt, out, outAt, bytes);
    } else if (operation instanceof BuiltIn builtIn) {
      combine(builtIn, left, leftAt, right, rightAt, out, outAt, bytes);
    } else if (bytes > 0) {
      combine((Operation.Custom) operation, left, leftAt, right, rightAt, out, outAt, bytes);
    }
  }

  private void combine(
      BuiltIn builtIn,
      MemorySegment left,
      long leftAt,
      MemorySegment right,
      long rightAt,
      MemorySegment out,
      long outAt,
      long bytes) {
    if (leftLanes == null || rightLanes == null) {
      leftLanes = new Lanes();
      rightLanes = new Lanes();
    }
    MemorySegment leftCopy = leftLanes.memory(element);
    MemorySegment rightCopy = rightLanes.memory(element);
    int most = Lanes.BYTES - Lanes.BYTES % element.bytes();
    for (long done = 0; done < bytes; done += most) {
      int step = (int) Math.min(bytes - done, most);
      Copier.copy(left, leftAt + done, leftCopy, 0, step);
      Copier.copy(right, rightAt + done, rightCopy, 0, step);
      builtIn.combine(element, leftLanes, rightLanes, step / element.bytes());
      Copier.copy(rightCopy, 0, out, outAt + done, step);
    }
  }

  private void combine(
      Operation.Custom custom,
      MemorySegment left,
      long leftAt,
      MemorySegment right,
      long rightAt,
      MemorySegment out,
      long outAt,
      long bytes) {
    long most =
        type.extent() <= 0 ? 1 : Math.max(1, (1 << 20) / Math.max(type.extent(), type.size()));
    long count = bytes / type.size();
    for (long first = 0; first < count; first += most) {
      int items = (int) Math.min(most, count - first);
      long done = first * type.size();
      long step = items * type.size();
      long origin = Math.max(0, -type.lowest(items));
      long span = origin + Math.max(type.highest(items), items * type.extent());
      MemorySegment in = Staging.borrow(span);
      MemorySegment inOut = Staging.borrow(span);
      Region.of(in).unpack(left, leftAt + done, origin, type, 0, step);
      Region result = Region.of(inOut);
      result.unpack(right, rightAt + done, origin, type, 0, step);
      custom.combine(
          in.asSlice(origin, span - origin), inOut.asSlice(origin, span - origin), items, type);
      result.pack(origin, type, 0, step, out, outAt + done);
      Staging.giveBack(in);
      Staging.giveBack(inOut);
    }
  }
}
