package muster.transport.verbs;

import muster.libc.RawMemory;
import muster.libc.verbs.QueuePair;

/** One connection's packets: their buffers, their places in the send queue, and their credits. */
final class Wire {
  /** A request's id is the peer, a flag for an RDMA read, and the buffer that it holds. */
  private static final long READ_FLAG = 1L << 31;

  private final Adapter adapter;
  private final QueuePair queuePair;
  private final Terms terms;
  private final int rank;
  private final long idBase;
  private int inFlight;
  private int credits;
  private int creditsOwed;
  private int buffer;

  Wire(Adapter adapter, QueuePair queuePair, Terms terms, int rank, int peer) {
    this.adapter = adapter;
    this.queuePair = queuePair;
    this.terms = terms;
    this.rank = rank;
    idBase = (long) peer << Integer.SIZE;
    credits = terms.window();
  }

  static int peerOf(long id) {
    return (int) (id >>> Integer.SIZE);
  }

  static int bufferOf(long id) {
    return (int) (id & (READ_FLAG - 1));
  }

  static boolean isRead(long id) {
    return (id & READ_FLAG) != 0;
  }

  boolean hasRoom() {
    return inFlight < adapter.sendDepth && adapter.hasFreeBuffer();
  }

  boolean hasRoomAndCredit() {
    return credits > 0 && hasRoom();
  }

  /** The address of a buffer to fill, which {@link #send} then sends. There must be room. */
  long compose() {
    buffer = adapter.takeBuffer();
    return adapter.address(buffer);
  }

  void send(int kind, long bytes) {
    long address = adapter.address(buffer);
    RawMemory.set(address, Packet.lead(rank, creditsOwed, kind));
    creditsOwed = 0;
    if (kind <= Packet.OFFER) credits--;
    inFlight++;
    queuePair.send(
        idBase | buffer, address, (int) bytes, adapter.key(), bytes <= terms.inlineBytes());
  }

  void sendEmpty(int kind) {
    compose();
    send(kind, Packet.LEAD_BYTES);
  }

  void sendCount(int kind, long count) {
    RawMemory.set(compose() + Packet.COUNT, count);
    send(kind, Packet.COUNT_BYTES);
  }

  void read(long address, int bytes, int key, long remoteAddress, int remoteKey) {
    inFlight++;
    queuePair.read(
        idBase | READ_FLAG | adapter.takeBuffer(), address, bytes, key, remoteAddress, remoteKey);
  }

  void onCompleted() {
    inFlight--;
  }

  void onPacket(long lead) {
    credits += Packet.credits(lead);
    if (Packet.kind(lead) <= Packet.OFFER) creditsOwed++;
  }

  /** Whether credits should go back now, with no traffic to ride on. */
  boolean owesCredits() {
    return 2 * creditsOwed >= terms.window();
  }
}
