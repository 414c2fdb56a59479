package muster.transport.sm;

/**
 * The memory of one direction between two ranks: a ring of one-line slots, and a ring of data.
 *
 * <pre>
 *      0  slots consumed  |  data bytes consumed          written by the reader alone
 *    128  slot 0 .. slot 255, 64 bytes each               written by the writer alone
 *           0  stamp: sequence (16 bits) | frame length (48 bits)
 *           8  word 0
 *          16  word 1
 *          24  a payload of up to 40 bytes
 *  20480  data
 * </pre>
 *
 * <p>A small message and its flag share a cache line, so it costs one transfer between cores. A
 * longer payload goes through the data ring in chunks, with a slot for each. Both ends work out
 * each chunk's size and place from the frame's length.
 */
final class RingLayout {
  static final long SLOTS_CONSUMED = 0;
  static final long BYTES_CONSUMED = 8;
  static final int SLOT_COUNT = 256;
  static final long WORD0 = 8;
  static final long WORD1 = 16;
  static final long INLINE = 24;
  static final long INLINE_BYTES = 40;
  static final long DATA = 20_480;

  private static final long LINE_BYTES = 64;
  private static final long SLOTS = 128;
  private static final int LENGTH_BITS = 48;
  private static final long SMALLEST_CHUNK = 16 << 10;
  private static final long LARGEST_CHUNK = 64 << 10;
  private static final long SMALLEST_RING = 64 << 10;
  private static final long LARGEST_RING = 512 << 10;
  private static final long ALL_RINGS_OF_A_RANK = 8 << 20;

  private RingLayout() {}

  /** The size of each data ring, a power of two that shrinks as the host fills. */
  static long dataBytes(int neighbours) {
    return Math.clamp(
        Long.highestOneBit(ALL_RINGS_OF_A_RANK / neighbours), SMALLEST_RING, LARGEST_RING);
  }

  static long slot(long ring, long index) {
    return ring + SLOTS + (index & (SLOT_COUNT - 1)) * LINE_BYTES;
  }

  static long stamp(long index, long length) {
    return (index + 1) << LENGTH_BITS | length;
  }

  static boolean isStampOf(long index, long stamp) {
    return (stamp ^ stamp(index, 0)) >>> LENGTH_BITS == 0;
  }

  static long length(long stamp) {
    return stamp & ((1L << LENGTH_BITS) - 1);
  }

  /** Small chunks let the reader start early; large ones cost fewer slots. */
  static long chunkBytes(long frameLength, long dataBytes) {
    return Math.clamp(
        Long.highestOneBit(frameLength / 8),
        SMALLEST_CHUNK,
        Math.min(LARGEST_CHUNK, dataBytes / 4));
  }

  /** Where a chunk starts: at the position, or at the next lap if it would straddle the end. */
  static long chunkStart(long position, long bytes, long dataBytes) {
    long toEnd = dataBytes - (position & (dataBytes - 1));
    return bytes <= toEnd ? position : position + toEnd;
  }

  static long chunkEnd(long start, long bytes) {
    return (start + bytes + LINE_BYTES - 1) & -LINE_BYTES;
  }
}
