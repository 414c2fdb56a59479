package muster.transport;

import java.lang.foreign.MemorySegment;

/**
 * Carries frames to one peer, whole and in order. A frame is two words that mean nothing to the
 * transport, and a payload of any length. No method blocks.
 */
public interface Link {
  /** There is no room for a frame now, and nothing of it was taken. */
  long REFUSED = -1;

  long NOWHERE = 0;

  /** The interface is empty within a host, and until the link has connected. */
  record Way(TransportKind transport, String networkInterface) {}

  /** What carries the frames. Any thread may ask. */
  Way way();

  /** Starts a frame. Returns how many bytes of its payload were taken, or {@link #REFUSED}. */
  long begin(long word0, long word1, MemorySegment payload, long offset, long length);

  /** Offers all that is left of the frame's payload, and returns how many bytes were taken. */
  long resume(MemorySegment payload, long offset, long length);

  /** The largest payload worth sending before the receiver has asked for it. */
  long eagerLimit();

  /** A word by which the peer can find this memory and use it directly, or NOWHERE. */
  default long placeOf(MemorySegment memory, long offset) {
    return NOWHERE;
  }

  /** Where a place of the peer's lies in this process, or NOWHERE. */
  default long addressOf(long place) {
    return NOWHERE;
  }
}
