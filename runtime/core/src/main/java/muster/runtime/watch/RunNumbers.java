package muster.runtime.watch;

import java.util.HashMap;
import java.util.Map;
import muster.runtime.control.RankSetup;
import muster.runtime.message.FrameCounts;
import muster.runtime.message.Inspector;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.transport.TransportException;
import muster.transport.guest.Contact;
import muster.transport.guest.Guests;

/** Turns a rank's own numbers for its peers into those by which the launcher knows them. */
final class RunNumbers {
  private final RankSetup setup;
  private final Inspector inspector;

  RunNumbers(RankSetup setup, Inspector inspector) {
    this.setup = setup;
    this.inspector = inspector;
  }

  /** ANY for a process of another run. */
  int of(int peer) {
    Guests guests = inspector.guests();
    if (peer < 0) return peer;
    if (guests == null || peer < setup.size()) return setup.lineage().firstNumber() + peer;
    Contact guest = guests.contactOf(peer);
    return guest.run() == guests.own().run() ? guest.numberInRun() : Messenger.ANY;
  }

  Outstanding of(Outstanding one) {
    return new Outstanding(one.kind(), of(one.peer()), one.context(), one.tag(), one.bytes());
  }

  Map<Integer, FrameCounts> frames() {
    Map<Integer, FrameCounts> frames = new HashMap<>();
    for (Map.Entry<Integer, FrameCounts> each : inspector.frames().entrySet()) {
      int number = of(each.getKey());
      FrameCounts earlier = frames.getOrDefault(number, FrameCounts.NONE);
      FrameCounts counts = each.getValue();
      frames.put(
          number,
          new FrameCounts(earlier.sent() + counts.sent(), earlier.received() + counts.received()));
    }
    frames.remove(Messenger.ANY);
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
    if (peer < 0) return guests.present().stream().anyMatch(guest -> of(guest) < 0);
    if (!guests.transport().hasParted(peer)) return of(peer) < 0;
    throw new TransportException(
        "peer-left",
        "it waits for " + guests.nameOf(peer) + ", which has finalized or disconnected",
        "match every send with a receive before either side leaves");
  }
}
