package muster.runtime.message;

/**
 * The two words that head a frame.
 *
 * <pre>
 *   kind      word 0, below the kind's 8 bits    word 1                        payload
 *   EAGER     context (24) | tag (32)                                          the message
 *   OFFER     context (24) | tag (32)            ticket (24) | length (40)     its place, if shared
 *   ACCEPT    WHOLE, IN_PIECES or a half         ticket (24) | bytes wanted    likewise
 *   DATA                                                                       the bytes wanted, or a piece
 *   PLACED
 *   TAKEN                                        ticket (24)
 *   CREDIT                                       bytes given back
 *   RECALL    as in the OFFER                    ticket (24)
 *   RECALLED                                     ticket (24)
 *   SIGNAL    context (24) | tag (32)            the handler's own             the handler's own
 * </pre>
 *
 * <p>DATA frames come in the order of their ACCEPTs, so they need no ticket. A RECALL that is too
 * late gets no answer but the ACCEPT.
 *
 * <p>A sender that can reach the receiver's place copies to it, and says PLACED instead of DATA. A
 * receiver that can reach the sender's copies from it, and says TAKEN. If both can, each copies a
 * half.
 */
final class Header {
  static final int EAGER = 0;
  static final int OFFER = 1;
  static final int ACCEPT = 2;
  static final int DATA = 3;
  static final int CREDIT = 4;
  static final int RECALL = 5;
  static final int RECALLED = 6;

  static final int PLACED = 7;
  static final int TAKEN = 8;
  static final int SIGNAL = 9;

  // What an ACCEPT asks for.
  static final int WHOLE = 0;
  static final int IN_PIECES = 1;
  static final int FIRST_HALF = 2;
  static final int SECOND_HALF = 3;

  static final int CONTEXTS = 1 << 24;

  private static final int KIND_SHIFT = 56;
  private static final int LENGTH_BITS = 40;
  private static final long LINE_BYTES = 64;

  private Header() {}

  static long word0(int kind, int context, int tag) {
    return (long) kind << KIND_SHIFT | (long) context << Integer.SIZE | tag;
  }

  static long word1(int ticket, long length) {
    return (long) ticket << LENGTH_BITS | length;
  }

  static long half(long bytes) {
    return (bytes / 2) & -LINE_BYTES;
  }

  static int kind(long word0) {
    return (int) (word0 >>> KIND_SHIFT);
  }

  static int context(long word0) {
    return (int) (word0 >>> Integer.SIZE) & (CONTEXTS - 1);
  }

  static int tag(long word0) {
    return (int) word0;
  }

  static int ticket(long word1) {
    return (int) (word1 >>> LENGTH_BITS);
  }

  static long length(long word1) {
    return word1 & ((1L << LENGTH_BITS) - 1);
  }
}
