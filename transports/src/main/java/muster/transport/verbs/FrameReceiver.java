package muster.transport.verbs;

import muster.libc.RawMemory;
import muster.transport.FrameReader;
import org.jspecify.annotations.Nullable;

/** Receives frames over one connection, and reads offered payloads straight into their targets. */
final class FrameReceiver {
  private static final int NO_ANSWER = -1;

  private final Wire wire;
  private final RegistrationCache registrations;
  private final Terms terms;
  private final FrameReader reader;
  private RegistrationCache.@Nullable Entry target;
  private long remoteAddress;
  private int remoteKey;
  private long bytesAsked;
  private int readsInFlight;
  private int answer = NO_ANSWER;

  FrameReceiver(Wire wire, RegistrationCache registrations, Terms terms, FrameReader reader) {
    this.wire = wire;
    this.registrations = registrations;
    this.terms = terms;
    this.reader = reader;
  }

  void onPacket(int kind, long packet, int bytes) {
    if (kind == Packet.MORE) {
      reader.copyFrom(RawMemory.ALL, packet + Packet.LEAD_BYTES, bytes - Packet.LEAD_BYTES);
      return;
    }
    reader.begin(
        RawMemory.get(packet + Packet.WORD0),
        RawMemory.get(packet + Packet.WORD1),
        RawMemory.get(packet + Packet.LENGTH));
    if (kind == Packet.FRAME) {
      reader.copyFrom(RawMemory.ALL, packet + Packet.HEADER_BYTES, bytes - Packet.HEADER_BYTES);
      return;
    }
    remoteAddress = RawMemory.get(packet + Packet.ADDRESS);
    remoteKey = (int) RawMemory.get(packet + Packet.REMOTE_KEY);
    bytesAsked = 0;
    target = registrations.acquire(reader.target(), reader.offset(), reader.remaining(), false);
    if (target == null) answer = Packet.DECLINED;
  }

  void onReadCompleted() {
    if (--readsInFlight > 0 || bytesAsked < reader.remaining() || target == null) return;
    target.release();
    target = null;
    answer = Packet.READ;
    reader.advance(reader.remaining());
  }

  /** Posts the reads, the answer and the credits that are due. Returns false if room ran out. */
  boolean catchUp() {
    while (target != null && bytesAsked < reader.remaining() && readsInFlight < terms.readDepth()) {
      if (!wire.hasRoom()) return false;
      int bytes = (int) Math.min(reader.remaining() - bytesAsked, terms.readBytes());
      long address = reader.target().address() + reader.offset() + bytesAsked;
      wire.read(
          address, bytes, target.registration.localKey(), remoteAddress + bytesAsked, remoteKey);
      bytesAsked += bytes;
      readsInFlight++;
    }
    if (answer == NO_ANSWER && !wire.owesCredits()) return true;
    if (!wire.hasRoom()) return false;
    wire.sendEmpty(answer == NO_ANSWER ? Packet.EMPTY : answer);
    answer = NO_ANSWER;
    return true;
  }
}
