package muster.transport.verbs;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.libc.RawMemory;
import muster.transport.Link;
import org.jspecify.annotations.Nullable;

/**
 * Sends frames over one connection. A long payload outside the heap is offered for the peer to read
 * in place. Any other is copied through the packet buffers, which keeps several in flight.
 */
final class FrameSender {
  /** Below this, the extra round trip costs more than two copies. */
  private static final long OFFER_FROM_BYTES = 32 << 10;

  private final Wire wire;
  private final RegistrationCache registrations;
  private final boolean peerCanRead;
  private RegistrationCache.@Nullable Entry offered;
  private boolean wasRead;

  FrameSender(Wire wire, RegistrationCache registrations, Terms terms) {
    this.wire = wire;
    this.registrations = registrations;
    peerCanRead = terms.readDepth() > 0;
  }

  /** See {@link Link#begin}. */
  long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    if (!wire.hasRoomAndCredit()) return Link.REFUSED;
    if (length >= OFFER_FROM_BYTES && peerCanRead) {
      offered = registrations.acquire(payload, offset, length, true);
    }
    long packet = wire.compose();
    RawMemory.set(packet + Packet.LENGTH, length);
    RawMemory.set(packet + Packet.WORD0, word0);
    RawMemory.set(packet + Packet.WORD1, word1);
    if (offered != null) {
      RawMemory.set(packet + Packet.ADDRESS, payload.address() + offset);
      RawMemory.set(packet + Packet.REMOTE_KEY, offered.registration.remoteKey());
      wire.send(Packet.OFFER, Packet.OFFER_BYTES);
      return 0;
    }
    long taken = fillAndSend(Packet.FRAME, packet, Packet.HEADER_BYTES, payload, offset, length);
    return taken + resume(payload, offset + taken, length - taken);
  }

  /** See {@link Link#resume}. */
  long resume(MemorySegment payload, long offset, long length) {
    if (wasRead) {
      wasRead = false;
      return length;
    }
    long taken = 0;
    while (taken < length && offered == null && wire.hasRoomAndCredit()) {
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

  void onAnswer(boolean read) {
    if (offered != null) offered.release();
    offered = null;
    wasRead = read;
  }

  private long fillAndSend(
      int kind, long packet, int headerBytes, MemorySegment payload, long offset, long length) {
    long bytes = Math.min(length, Packet.BYTES - headerBytes);
    Copier.copy(payload, offset, RawMemory.ALL, packet + headerBytes, bytes);
    wire.send(kind, headerBytes + bytes);
    return bytes;
  }
}
