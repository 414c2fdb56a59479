package muster.transport.verbs;

import muster.libc.RawMemory;
import muster.transport.FrameReader;

/**
 * Receives frames over one connection. An offered payload is read straight into its target if that
 * can be pinned, else into a ring that is emptied behind the reads.
 */
final class FrameReceiver {
  private final Wire wire;
  private final Pin target;
  private final Terms terms;
  private final FrameReader reader;
  private long length;
  private long remoteAddress;
  private int remoteKey;
  private long remoteSpan;
  private long pieceBytes;
  private long bytesReady;
  private long bytesAsked;
  private long bytesLanded;
  private int readsInFlight;
  private boolean owesCount;
  private boolean owesRefusal;

  FrameReceiver(Wire wire, Pin target, Terms terms, FrameReader reader) {
    this.wire = wire;
    this.target = target;
    this.terms = terms;
    this.reader = reader;
  }

  void onPacket(int kind, long packet, int bytes) {
    switch (kind) {
      case Packet.FRAME -> {
        begin(packet);
        reader.copyFrom(RawMemory.ALL, packet + Packet.HEADER_BYTES, bytes - Packet.HEADER_BYTES);
      }
      case Packet.MORE ->
          reader.copyFrom(RawMemory.ALL, packet + Packet.LEAD_BYTES, bytes - Packet.LEAD_BYTES);
      case Packet.FILLED -> bytesReady = RawMemory.get(packet + Packet.COUNT);
      default -> onOffer(packet);
    }
  }

  private void begin(long packet) {
    reader.begin(
        RawMemory.get(packet + Packet.WORD0),
        RawMemory.get(packet + Packet.WORD1),
        RawMemory.get(packet + Packet.LENGTH));
  }

  private void onOffer(long packet) {
    begin(packet);
    length = reader.remaining();
    remoteAddress = RawMemory.get(packet + Packet.ADDRESS);
    remoteKey = (int) RawMemory.get(packet + Packet.REMOTE_KEY);
    long remoteRing = RawMemory.get(packet + Packet.RING_BYTES);
    remoteSpan = remoteRing == 0 ? length : remoteRing;
    bytesReady = remoteRing == 0 ? length : 0;
    bytesAsked = 0;
    bytesLanded = 0;
    owesRefusal =
        !target.holdInPlace(reader.target(), reader.offset(), length) && !target.holdRing();
    // A power of two, so that no read runs over the end of a ring.
    pieceBytes =
        remoteRing == 0 && !target.isRing()
            ? terms.readBytes()
            : Integer.highestOneBit(Math.min(terms.readBytes(), Stages.PIECE_BYTES));
  }

  /** A connection's reads complete in the order in which they were posted. */
  void onReadCompleted() {
    readsInFlight--;
    long bytes = Math.min(pieceBytes, length - bytesLanded);
    if (target.isRing()) {
      reader.copyFrom(RawMemory.ALL, target.address(bytesLanded), bytes);
    } else {
      reader.advance(bytes);
    }
    bytesLanded += bytes;
    owesCount |= bytesLanded == length || remoteSpan < length;
    if (bytesLanded == length) target.release();
  }

  /** Posts the answers, the reads and the credits that are due. Returns false if room ran out. */
  boolean catchUp() {
    while (target.isHeld() && bytesAsked < bytesReady && readsInFlight < terms.readDepth()) {
      if (!wire.hasRoom()) return false;
      read((int) Math.min(length - bytesAsked, pieceBytes));
    }
    if (!owesCount && !owesRefusal && !wire.owesCredits()) return true;
    if (!wire.hasRoom()) return false;
    if (owesCount) {
      wire.sendCount(Packet.READ, bytesLanded);
    } else {
      wire.sendEmpty(owesRefusal ? Packet.DECLINED : Packet.EMPTY);
    }
    owesCount = false;
    owesRefusal = false;
    return true;
  }

  /** A ring holds more pieces than there are reads in flight, so none is overwritten. */
  private void read(int bytes) {
    wire.read(
        target.address(bytesAsked),
        bytes,
        target.registration().localKey(),
        remoteAddress + bytesAsked % remoteSpan,
        remoteKey);
    bytesAsked += bytes;
    readsInFlight++;
  }
}
