package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import muster.libc.Copier;
import muster.libc.RawMemory;
import muster.runtime.data.Region;
import muster.transport.Link;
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

  /** For a TAKEN: the receive whose part has to be copied before the frame goes. */
  @Nullable Receive taker;

  /** For a TAKEN or a PLACED: where the peer's memory lies, until the copy has been made. */
  long peerAddress;

  /** With both ends copying, it waits for its own half and for the peer's. */
  int partsLeft;

  private final MemorySegment place = MemorySegment.ofArray(new long[1]);
  private boolean carriesPlace;
  private boolean packed;

  void nextFrame(long length) {
    frameBytes = length;
    packed = false;
    carriesPlace = false;
  }

  /** Makes a place the payload of the frame at hand. */
  void carry(long ownPlace) {
    if (ownPlace == Link.NOWHERE) return;
    place.set(ValueLayout.JAVA_LONG, 0, ownPlace);
    frameBytes = Long.BYTES;
    carriesPlace = true;
  }

  /** Makes the copy that the frame at hand reports. */
  void copyDirectly() {
    Receive receive = taker;
    if (receive != null) {
      receive.takeOwnPart(peerAddress);
    } else if (scattered == null) {
      Copier.copy(memory, offset + moved, RawMemory.ALL, peerAddress + moved, bytes - moved);
    } else {
      scattered.pack(offset, type, moved, bytes - moved, RawMemory.ALL, peerAddress + moved);
    }
    taker = null;
    peerAddress = Link.NOWHERE;
  }

  void finishPart() {
    if (--partsLeft == 0) complete();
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
    if (carriesPlace) return place;
    Region source = scattered;
    if (source != null && !packed && frameBytes > 0) {
      memory = room(frameBytes);
      source.pack(offset, type, moved, frameBytes, memory, 0);
      packed = true;
    }
    return memory;
  }

  long frameOffset() {
    return frameBytes == 0 || carriesPlace || scattered != null ? 0 : offset + moved;
  }
}
