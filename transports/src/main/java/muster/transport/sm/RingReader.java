package muster.transport.sm;

import muster.libc.RawMemory;
import muster.transport.FrameReader;

/** The reading end of a ring. */
final class RingReader {
  private static final int SLOTS_A_RELEASE = RingLayout.SLOT_COUNT / 4;

  private final long ring;
  private final long dataBytes;
  private final FrameReader reader;
  private long slotsRead;
  private long slotsReleased;
  private long position;
  private long positionReleased;
  private long chunkBytes;

  RingReader(long ring, long dataBytes, FrameReader reader) {
    this.ring = ring;
    this.dataBytes = dataBytes;
    this.reader = reader;
  }

  /** Delivers the next slot, if it has been written. */
  boolean poll() {
    long slot = RingLayout.slot(ring, slotsRead);
    long stamp = RawMemory.getAcquire(slot);
    if (!RingLayout.isStampOf(slotsRead, stamp)) return false;
    slotsRead++;
    if (reader.remaining() == 0) {
      long length = RingLayout.length(stamp);
      reader.begin(
          RawMemory.get(slot + RingLayout.WORD0), RawMemory.get(slot + RingLayout.WORD1), length);
      if (length <= RingLayout.INLINE_BYTES) {
        reader.copyFrom(RawMemory.ALL, slot + RingLayout.INLINE, length);
        return true;
      }
      chunkBytes = RingLayout.chunkBytes(length, dataBytes);
    }
    long bytes = Math.min(reader.remaining(), chunkBytes);
    long start = RingLayout.chunkStart(position, bytes, dataBytes);
    position = RingLayout.chunkEnd(start, bytes);
    reader.copyFrom(RawMemory.ALL, ring + RingLayout.DATA + (start & (dataBytes - 1)), bytes);
    return true;
  }

  /**
   * Hands space back to the writer, in batches so that the counters' line seldom changes cores.
   * What is held back is too little to block a writer for good.
   *
   * @return whether it did
   */
  boolean release() {
    if (slotsRead - slotsReleased < SLOTS_A_RELEASE
        && position - positionReleased < dataBytes / 8) {
      return false;
    }
    slotsReleased = slotsRead;
    positionReleased = position;
    RawMemory.setRelease(ring + RingLayout.SLOTS_CONSUMED, slotsRead);
    RawMemory.setRelease(ring + RingLayout.BYTES_CONSUMED, position);
    return true;
  }
}
