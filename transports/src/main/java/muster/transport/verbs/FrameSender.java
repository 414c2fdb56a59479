package muster.transport.verbs;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.libc.RawMemory;
import muster.transport.Link;

/**
 * Sends frames over one connection. A long payload is offered for the peer to read: in place if it
 * can be pinned, else from a ring that is refilled behind the peer's reads. Any other is copied
 * through the packet buffers.
 */
final class FrameSender {
  /** Below this, the extra round trip costs more than two copies. */
  private static final long OFFER_FROM_BYTES = 32 << 10;

  /** With fewer than two pieces, no copy would overlap a read. */
  private static final long STAGE_FROM_BYTES = 2L * Stages.PIECE_BYTES;

  private final Wire wire;
  private final Pin offered;
  private final boolean peerCanRead;
  private long bytesReady;
  private long bytesRead;

  FrameSender(Wire wire, Pin offered, Terms terms) {
    this.wire = wire;
    this.offered = offered;
    peerCanRead = terms.readDepth() > 0;
  }

  /** See {@link Link#begin}. */
  long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    if (!wire.hasRoomAndCredit()) return Link.REFUSED;
    long packet = wire.compose();
    RawMemory.set(packet + Packet.LENGTH, length);
    RawMemory.set(packet + Packet.WORD0, word0);
    RawMemory.set(packet + Packet.WORD1, word1);
    if (length >= OFFER_FROM_BYTES && peerCanRead && pin(payload, offset, length)) {
      RawMemory.set(packet + Packet.ADDRESS, offered.address(0));
      RawMemory.set(packet + Packet.REMOTE_KEY, offered.registration().remoteKey());
      RawMemory.set(packet + Packet.RING_BYTES, offered.isRing() ? offered.span() : 0);
      wire.send(Packet.OFFER, Packet.OFFER_BYTES);
      bytesReady = offered.isRing() ? 0 : length;
      bytesRead = 0;
      return resume(payload, offset, length);
    }
    long taken = fillAndSend(Packet.FRAME, packet, Packet.HEADER_BYTES, payload, offset, length);
    return taken + resume(payload, offset + taken, length - taken);
  }

  /** See {@link Link#resume}. An offered payload counts as taken only once all of it is read. */
  long resume(MemorySegment payload, long offset, long length) {
    if (offered.isHeld()) {
      refill(payload, offset, length);
      if (bytesRead < length) return 0;
      offered.release();
      return length;
    }
    long taken = 0;
    while (taken < length && wire.hasRoomAndCredit()) {
      taken +=
          fillAndSend(
              Packet.MORE,
              wire.compose(),
              Packet.LEAD_BYTES,
              payload,
              offset + taken,
              length - taken);
    }
    return taken;
  }

  void onRead(long bytesSoFar) {
    bytesRead = bytesSoFar;
  }

  void onDeclined() {
    offered.release();
  }

  private boolean pin(MemorySegment payload, long offset, long length) {
    return offered.holdInPlace(payload, offset, length)
        || (length >= STAGE_FROM_BYTES && offered.holdRing());
  }

  private void refill(MemorySegment payload, long offset, long length) {
    while (bytesReady < length && wire.hasRoomAndCredit()) {
      long bytes = Math.min(length - bytesReady, Stages.PIECE_BYTES);
      if (bytesReady + bytes - bytesRead > offered.span()) return;
      Copier.copy(payload, offset + bytesReady, RawMemory.ALL, offered.address(bytesReady), bytes);
      bytesReady += bytes;
      wire.sendCount(Packet.FILLED, bytesReady);
    }
  }

  private long fillAndSend(
      int kind, long packet, int headerBytes, MemorySegment payload, long offset, long length) {
    long bytes = Math.min(length, Packet.BYTES - headerBytes);
    Copier.copy(payload, offset, RawMemory.ALL, packet + headerBytes, bytes);
    wire.send(kind, headerBytes + bytes);
    return bytes;
  }
}
