package muster.runtime.message;

/** Frames queued for a peer, and frames wholly received from it. */
public record FrameCounts(long sent, long received) {
  public static final FrameCounts NONE = new FrameCounts(0, 0);

  /** Whether nothing is on its way in either direction, given the peer's own counts. */
  public boolean balances(FrameCounts ofPeer) {
    return sent == ofPeer.received && received == ofPeer.sent;
  }
}
