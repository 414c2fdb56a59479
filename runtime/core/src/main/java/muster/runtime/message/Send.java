package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import muster.runtime.data.Region;
import org.jspecify.annotations.Nullable;

/** A message on its way out, or a frame of the protocol's own. */
final class Send extends Transfer {
  static final int NO_TICKET = -1;

  long word0;
  long word1;

  /** The payload of the frame at hand. */
  long frameBytes;

  /** Payload that the link has taken, or REFUSED before the frame has begun. */
  long taken;

  /** Held from the offer to its answer, unless it has been asked back. */
  int ticket = NO_TICKET;

  /** For a signal. */
  @Nullable Runnable whenSent;

  private boolean packed;

  void nextFrame(long length) {
    frameBytes = length;
    packed = false;
  }

  /** Packs all the items now, so that their buffer is free. */
  void copyAll() {
    Region source = scattered;
    if (source == null) return;
    memory = room(bytes);
    source.pack(offset, type, 0, bytes, memory, 0);
    offset = 0;
    scattered = null;
  }

  /** Packs at the last moment, so a long queue of sends borrows no memory. */
  MemorySegment frameMemory() {
    Region source = scattered;
    if (source != null && !packed && frameBytes > 0) {
      memory = room(frameBytes);
      source.pack(offset, type, moved, frameBytes, memory, 0);
      packed = true;
    }
    return memory;
  }

  long frameOffset() {
    return frameBytes == 0 || scattered != null ? 0 : offset + moved;
  }
}
