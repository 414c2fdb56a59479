package muster.transport.verbs;

import muster.libc.RawMemory;
import muster.libc.verbs.QueuePair;
import muster.transport.FrameReader;

/** A queue pair that is ready, with both directions of its traffic. */
final class Connection {
  final Wire wire;
  final FrameSender sender;
  final FrameReceiver receiver;

  /** Whether the transport has it on its list of those with something to post. */
  boolean due;

  Connection(
      Adapter adapter, QueuePair queuePair, Terms terms, int rank, int peer, FrameReader reader) {
    wire = new Wire(adapter, queuePair, terms, rank, peer);
    sender = new FrameSender(wire, adapter.newOutgoingPin(), terms);
    receiver = new FrameReceiver(wire, adapter.newIncomingPin(), terms, reader);
  }

  void onPacket(long lead, long packet, int bytes) {
    wire.onPacket(lead);
    int kind = Packet.kind(lead);
    if (kind <= Packet.OFFER) {
      receiver.onPacket(kind, packet, bytes);
    } else if (kind == Packet.READ) {
      sender.onRead(RawMemory.get(packet + Packet.COUNT));
    } else if (kind == Packet.DECLINED) {
      sender.onDeclined();
    }
  }

  void onCompleted(long id) {
    wire.onCompleted();
    if (Wire.isRead(id)) receiver.onReadCompleted();
  }
}
