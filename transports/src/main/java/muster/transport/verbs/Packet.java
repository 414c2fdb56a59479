package muster.transport.verbs;

/**
 * What one verbs send carries.
 *
 * <pre>
 *    0  sender's rank (32 bits) | credits given back (16) | kind (16)
 *    8  FRAME, OFFER: the frame's length         MORE: payload from here on
 *                                                FILLED, READ: bytes so far
 *   16  FRAME, OFFER: word 0
 *   24  FRAME, OFFER: word 1
 *   32  FRAME: payload from here on              OFFER: the payload's address
 *   40                                           OFFER: its remote key
 *   48                                           OFFER: its ring's size, or 0 if it lies in place
 * </pre>
 *
 * <p>FRAME, MORE, FILLED and OFFER each cost a credit. The other kinds are answers, so few are ever
 * in flight.
 */
final class Packet {
  static final int BYTES = 8192;

  /** Starts a frame. */
  static final int FRAME = 0;

  /** Continues its payload. */
  static final int MORE = 1;

  /** So much of the offered payload has been put in its ring. */
  static final int FILLED = 2;

  /** Starts a frame whose payload the receiver may read for itself. */
  static final int OFFER = 3;

  /** So much of the offered payload has been read. */
  static final int READ = 4;

  /** The offered payload must follow in MORE packets. */
  static final int DECLINED = 5;

  /** Carries only its credits. The first of a connection proves the path. */
  static final int EMPTY = 6;

  static final int LEAD_BYTES = 8;
  static final int LENGTH = 8;
  static final int WORD0 = 16;
  static final int WORD1 = 24;
  static final int HEADER_BYTES = 32;
  static final int ADDRESS = 32;
  static final int REMOTE_KEY = 40;
  static final int RING_BYTES = 48;
  static final int OFFER_BYTES = 56;
  static final int COUNT = 8;
  static final int COUNT_BYTES = 16;

  private Packet() {}

  static long lead(int sender, int credits, int kind) {
    return (long) sender << Integer.SIZE | (long) credits << Short.SIZE | kind;
  }

  static int sender(long lead) {
    return (int) (lead >>> Integer.SIZE);
  }

  static int credits(long lead) {
    return (int) lead >>> Short.SIZE;
  }

  static int kind(long lead) {
    return (int) lead & 0xffff;
  }
}
