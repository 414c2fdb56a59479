package muster.runtime.window;

import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;

/**
 * The signals between a window's ranks. Each is answered in turn, if at all.
 *
 * <pre>
 *   tag:  length (17) | element (5) | operation (4) | laid out (1) | order (4)
 *   word: the offset in the window; when laid out, the bytes to skip of the last LAYOUT
 * </pre>
 */
@SuppressWarnings("EnumOrdinal") // Every rank runs the same build.
enum Order {
  // The first five are the kinds of an access.
  PUT,
  GET,
  ACCUMULATE,
  GET_ACCUMULATE,
  COMPARE_AND_SWAP,
  /** The datatype of the pieces that follow, and as the word their offset. */
  LAYOUT,
  /** For the COMPARE_AND_SWAP that follows. */
  COMPARAND,
  /** The word is 1 for an exclusive lock. */
  LOCK,
  UNLOCK,
  FLUSH,
  /** The word is 1 if an access since the last answer missed the attached memory. */
  ANSWER;

  /** A multiple of every element's size, which fits the tag. */
  static final int PIECE_BYTES = 48 * 2048;

  private static final Order[] ORDERS = values();
  private static final BuiltIn[] OPERATIONS = BuiltIn.values();
  private static final ElementType[] ELEMENTS = ElementType.values();
  private static final int LAID_OUT = 1 << 4;
  private static final int OPERATION_SHIFT = 5;
  private static final int ELEMENT_SHIFT = 9;
  private static final int LENGTH_SHIFT = 14;

  int tag() {
    return ordinal();
  }

  static int tag(Access access, int length) {
    return length << LENGTH_SHIFT
        | access.element().ordinal() << ELEMENT_SHIFT
        | access.op.ordinal() << OPERATION_SHIFT
        | (access.type.isContiguous() ? 0 : LAID_OUT)
        | access.kind.ordinal();
  }

  static Order of(int tag) {
    return ORDERS[tag & (LAID_OUT - 1)];
  }

  static boolean isLaidOut(int tag) {
    return (tag & LAID_OUT) != 0;
  }

  static BuiltIn operation(int tag) {
    return OPERATIONS[(tag & ((1 << ELEMENT_SHIFT) - 1)) >> OPERATION_SHIFT];
  }

  static ElementType element(int tag) {
    return ELEMENTS[(tag & ((1 << LENGTH_SHIFT) - 1)) >> ELEMENT_SHIFT];
  }

  static int length(int tag) {
    return tag >> LENGTH_SHIFT;
  }
}
