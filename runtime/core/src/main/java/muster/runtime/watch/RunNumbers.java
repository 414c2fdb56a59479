package muster.runtime.watch;

import java.util.HashMap;
import java.util.Map;
import muster.runtime.control.RankSetup;
import muster.runtime.message.FrameCounts;
import muster.runtime.message.Inspector;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.transport.TransportException;
import muster.transport.guest.Guests;

/** Hides from the launcher the peers that are no ranks of its run. */
final class RunNumbers {
  private final RankSetup setup;
  private final Inspector inspector;

  RunNumbers(RankSetup setup, Inspector inspector) {
    this.setup = setup;
    this.inspector = inspector;
  }

  /** ANY for a process of another run. */
  int of(int peer) {
    return peer < setup.size() ? peer : Messenger.ANY;
  }

  Outstanding of(Outstanding one) {
    return new Outstanding(one.kind(), of(one.peer()), one.context(), one.tag(), one.bytes());
  }

  Map<Integer, FrameCounts> frames() {
    Map<Integer, FrameCounts> frames = new HashMap<>(inspector.frames());
    frames.keySet().removeIf(peer -> peer >= setup.size());
    return frames;
  }

  /**
   * Whether a process that the launcher cannot see might end this wait. Throws if the wait is for a
   * guest that has left.
   */
  boolean dependsOnAnotherRun(Outstanding subject) {
    Guests guests = inspector.guests();
    if (guests == null) return false;
    int peer = subject.peer();
    if (peer < 0) return !guests.present().isEmpty();
    if (!guests.transport().hasParted(peer)) return of(peer) < 0;
    throw new TransportException(
        "peer-left",
        "it waits for " + guests.nameOf(peer) + ", which has finalized or disconnected",
        "match every send with a receive before either side leaves");
  }
}
