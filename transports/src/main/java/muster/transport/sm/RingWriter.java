package muster.transport.sm;

import static muster.transport.sm.RingLayout.INLINE_BYTES;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.libc.RawMemory;
import muster.transport.Link;

/** The writing end of a ring. It reads the other end's counters only when the ring looks full. */
final class RingWriter {
  private final long ring;
  private final long dataBytes;
  private long slotsWritten;
  private long slotLimit = RingLayout.SLOT_COUNT;
  private long position;
  private long positionLimit;
  private long chunkBytes;

  RingWriter(long ring, long dataBytes) {
    this.ring = ring;
    this.dataBytes = dataBytes;
    positionLimit = dataBytes;
  }

  /** See {@link Link#begin}. */
  long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    if (!hasSlot()) return Link.REFUSED;
    long slot = RingLayout.slot(ring, slotsWritten);
    long taken = length;
    if (length <= INLINE_BYTES) {
      Copier.copy(payload, offset, RawMemory.ALL, slot + RingLayout.INLINE, length);
    } else {
      chunkBytes = RingLayout.chunkBytes(length, dataBytes);
      taken = Math.min(length, chunkBytes);
      if (!writeChunk(payload, offset, taken)) return Link.REFUSED;
    }
    RawMemory.set(slot + RingLayout.WORD0, word0);
    RawMemory.set(slot + RingLayout.WORD1, word1);
    publish(length);
    return taken == length ? length : taken + resume(payload, offset + taken, length - taken);
  }

  /** See {@link Link#resume}. */
  long resume(MemorySegment payload, long offset, long length) {
    long taken = 0;
    while (taken < length && hasSlot()) {
      long bytes = Math.min(length - taken, chunkBytes);
      if (!writeChunk(payload, offset + taken, bytes)) break;
      publish(0);
      taken += bytes;
    }
    return taken;
  }

  private boolean hasSlot() {
    if (slotsWritten < slotLimit) return true;
    slotLimit = RawMemory.getAcquire(ring + RingLayout.SLOTS_CONSUMED) + RingLayout.SLOT_COUNT;
    return slotsWritten < slotLimit;
  }

  private boolean writeChunk(MemorySegment payload, long offset, long bytes) {
    long start = RingLayout.chunkStart(position, bytes, dataBytes);
    long end = RingLayout.chunkEnd(start, bytes);
    if (end > positionLimit) {
      positionLimit = RawMemory.getAcquire(ring + RingLayout.BYTES_CONSUMED) + dataBytes;
      if (end > positionLimit) return false;
    }
    long address = ring + RingLayout.DATA + (start & (dataBytes - 1));
    Copier.copy(payload, offset, RawMemory.ALL, address, bytes);
    position = end;
    return true;
  }

  private void publish(long length) {
    RawMemory.setRelease(
        RingLayout.slot(ring, slotsWritten), RingLayout.stamp(slotsWritten, length));
    slotsWritten++;
  }
}
