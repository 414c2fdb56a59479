package muster.transport.sm;

import java.lang.foreign.MemorySegment;
import muster.libc.Descriptors;
import muster.transport.Link;
import muster.transport.TransportKind;

/** The two rings between this rank and a neighbour, and the way to wake it. */
final class SharedMemoryLink implements Link {
  private final Descriptors descriptors = new Descriptors();
  private final RingWriter out;
  private final RingReader in;
  private final Mailbox peerMailbox;
  private final NeighbourHeap peerHeap;
  private final int peerDoorbell;
  private final long eagerLimit;

  SharedMemoryLink(
      RingWriter out,
      RingReader in,
      Mailbox peerMailbox,
      int peerDoorbell,
      long peerPid,
      long eagerLimit) {
    peerHeap = new NeighbourHeap(descriptors, peerPid);
    this.out = out;
    this.in = in;
    this.peerMailbox = peerMailbox;
    this.peerDoorbell = peerDoorbell;
    this.eagerLimit = eagerLimit;
  }

  @Override
  public long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    long taken = out.begin(word0, word1, payload, offset, length);
    if (taken != REFUSED) wakePeer();
    return taken;
  }

  @Override
  public long resume(MemorySegment payload, long offset, long length) {
    long taken = out.resume(payload, offset, length);
    if (taken > 0) wakePeer();
    return taken;
  }

  @Override
  public Way way() {
    return new Way(TransportKind.SM, "");
  }

  @Override
  public long eagerLimit() {
    return eagerLimit;
  }

  @Override
  public long placeOf(MemorySegment memory, long offset) {
    return SharedHeap.placeOf(memory, offset);
  }

  @Override
  public long addressOf(long place) {
    return peerHeap.addressOf(place);
  }

  int poll() {
    if (!in.poll()) return 0;
    if (in.release()) wakePeer();
    return 1;
  }

  private void wakePeer() {
    if (peerMailbox.claimWakeUp()) descriptors.signal(peerDoorbell);
  }

  void close() {
    peerMailbox.close();
    peerHeap.close();
    descriptors.close(peerDoorbell);
  }
}
