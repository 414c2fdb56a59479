package muster.runtime.window;

import java.lang.foreign.MemorySegment;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.data.Staging;
import muster.runtime.data.TypeMap;

/** Updates a stretch of a window in place. The caller keeps other updates out meanwhile. */
final class Atomics {
  private final Reducer reducer = new Reducer();
  private Region window = Region.NONE;
  private TypeMap type = TypeMap.BYTE;
  private long at;
  private long skip;
  private long bytes;

  /** Some bytes of the items at an offset, after skipping some. */
  Atomics on(Region memory, long offset, TypeMap items, long skipped, long length) {
    window = memory;
    at = offset;
    type = items;
    skip = skipped;
    bytes = length;
    return this;
  }

  void read(MemorySegment to, long toAt) {
    window.pack(at, type, skip, bytes, to, toAt);
  }

  void write(MemorySegment from, long fromAt) {
    window.unpack(from, fromAt, at, type, skip, bytes);
  }

  void combine(BuiltIn op, ElementType element, MemorySegment operand, long operandAt) {
    if (op == BuiltIn.NO_OP) return;
    reducer.use(op, element);
    if (type.isContiguous() && window.isDirect(1, type)) {
      MemorySegment memory = window.memory();
      reducer.combine(operand, operandAt, memory, at + skip, memory, at + skip, bytes);
      return;
    }
    MemorySegment packed = Staging.borrow(bytes);
    read(packed, 0);
    reducer.combine(operand, operandAt, packed, 0, packed, 0, bytes);
    write(packed, 0);
    Staging.giveBack(packed);
  }

  boolean areEqual(MemorySegment one, long oneAt, MemorySegment other, long otherAt) {
    return MemorySegment.mismatch(one, oneAt, oneAt + bytes, other, otherAt, otherAt + bytes) < 0;
  }
}
