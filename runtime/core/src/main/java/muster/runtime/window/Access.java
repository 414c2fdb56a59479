package muster.runtime.window;

import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.Payload;
import muster.runtime.data.TypeMap;

/** One put, get or atomic operation, from its call until the origin's buffers are free again. */
public final class Access {
  /** What happens at the target. */
  public enum Kind {
    PUT,
    GET,
    ACCUMULATE,
    GET_ACCUMULATE,
    COMPARE_AND_SWAP;

    boolean fetches() {
      return this != PUT && this != ACCUMULATE;
    }
  }

  final Payload operand = new Payload();
  final Payload comparand = new Payload();
  final Payload result = new Payload();
  Kind kind = Kind.PUT;
  BuiltIn op = BuiltIn.REPLACE;
  int target;
  long displacement;
  int count;
  TypeMap type = TypeMap.BYTE;

  /** The displacement in bytes. */
  long at;

  long bytes;

  Access() {}

  /** Which items of which rank's window it is about. */
  public Access to(int rank, long disp, int items, TypeMap itemType) {
    target = rank;
    displacement = disp;
    count = items;
    type = itemType;
    return this;
  }

  boolean hasOperand() {
    return kind != Kind.GET && op != BuiltIn.NO_OP;
  }

  /** The unit of arithmetic. */
  ElementType element() {
    ElementType element = type.element();
    return element == null ? ElementType.BYTE : element;
  }

  void finish() {
    operand.release();
    comparand.release();
    result.commit(kind.fetches() ? bytes : 0);
  }
}
