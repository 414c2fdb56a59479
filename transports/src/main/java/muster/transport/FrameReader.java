package muster.transport;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;

/**
 * Receives one peer's frames. The subclass says where each payload belongs, so that a transport can
 * put it there directly. Neither callback may send.
 */
public abstract class FrameReader {
  private MemorySegment target = MemorySegment.NULL;
  private long offset;
  private long remaining;

  /** A frame begins. If it has a payload, this must call {@link #landIn}. */
  protected abstract void onHeader(long word0, long word1, long length);

  /** The frame's payload has landed. */
  protected abstract void onComplete();

  protected final void landIn(MemorySegment memory, long at) {
    target = memory;
    offset = at;
  }

  public final void begin(long word0, long word1, long length) {
    remaining = length;
    onHeader(word0, word1, length);
    if (length == 0) onComplete();
  }

  /** Bytes of payload still due; 0 between frames. */
  public final long remaining() {
    return remaining;
  }

  public final MemorySegment target() {
    return target;
  }

  public final long offset() {
    return offset;
  }

  /** Takes the next bytes of the payload. */
  public final void copyFrom(MemorySegment source, long at, long bytes) {
    if (bytes == 0) return;
    Copier.copy(source, at, target, offset, bytes);
    advance(bytes);
  }

  /** The transport has itself written this many bytes, at least one, to the target. */
  public final void advance(long bytes) {
    offset += bytes;
    remaining -= bytes;
    if (remaining == 0) {
      target = MemorySegment.NULL;
      onComplete();
    }
  }
}
