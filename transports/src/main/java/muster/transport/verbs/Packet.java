package muster.transport.verbs;

/**
 * What one verbs send carries.
 *
 * <pre>
 *    0  sender's rank (32 bits) | credits given back (16) | kind (16)
 *    8  FRAME, OFFER: the frame's length         MORE: payload from here on
 *   16  FRAME, OFFER: word 0
 *   24  FRAME, OFFER: word 1
 *   32  FRAME: payload from here on              OFFER: the payload's address
 *   40                                           OFFER: its remote key
 * </pre>
 *
 * <p>FRAME, MORE and OFFER each cost a credit. The other kinds are answers, so few are ever in
 * flight.
 */
final class Packet {
  static final int BYTES = 8192;

  /** Starts a frame. */
  static final int FRAME = 0;

  /** Continues its payload. */
  static final int MORE = 1;

  /** Starts a frame whose payload the receiver may read for itself. */
  static final int OFFER = 2;

  /** The offered payload has been read. */
  static final int READ = 3;

  /** The offered payload must follow in MORE packets. */
  static final int DECLINED = 4;

  /** Carries only its credits. The first of a connection proves the path. */
  static final int EMPTY = 5;

  static final int LEAD_BYTES = 8;
  static final int LENGTH = 8;
  static final int WORD0 = 16;
  static final int WORD1 = 24;
  static final int HEADER_BYTES = 32;
  static final int ADDRESS = 32;
  static final int REMOTE_KEY = 40;
  static final int OFFER_BYTES = 48;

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
