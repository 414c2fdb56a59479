package muster.runtime.message;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.transport.guest.Guests;
import org.jspecify.annotations.Nullable;

/**
 * Reads a messenger's state. It takes no lock, so from another thread its answers may be a moment
 * out of date; from the blocked thread itself they are exact.
 */
public final class Inspector {
  private static final int MOST_OF_A_KIND = 100;

  private final Matcher matcher;
  private final Messenger messenger;
  private final Idler idler;

  Inspector(Messenger messenger, Matcher matcher, Idler idler) {
    this.matcher = matcher;
    this.messenger = messenger;
    this.idler = idler;
  }

  /** The thread that waits now, if one does. */
  public @Nullable Thread waiter() {
    return idler.waiter();
  }

  public int awaitedPeer() {
    Awaited awaited = idler.awaited();
    return awaited == null ? Messenger.ANY : awaited.subject().peer();
  }

  public long waitedNanos() {
    return idler.waitedNanos();
  }

  public @Nullable Guests guests() {
    return messenger.guests();
  }

  /** Above every peer's number. */
  public int peerLimit() {
    return messenger.outboxes().length;
  }

  public @Nullable Sending sendingTo(int peer) {
    Outbox outbox = messenger.outboxes()[peer];
    return outbox == null ? null : outbox.sending();
  }

  public Map<Integer, FrameCounts> frames() {
    Map<Integer, FrameCounts> frames = new HashMap<>();
    for (int peer = 0; peer < peerLimit(); peer++) {
      Outbox outbox = messenger.outboxes()[peer];
      Inbox inbox = messenger.inboxes()[peer];
      if (outbox == null && inbox == null) continue;
      frames.put(
          peer,
          new FrameCounts(
              outbox == null ? 0 : outbox.frames(), inbox == null ? 0 : inbox.frames()));
    }
    return frames;
  }

  /** Posted receives and unmatched messages, up to a hundred of each. */
  public List<Outstanding> outstanding() {
    List<Outstanding> all = new ArrayList<>();
    for (Receive receive : matcher.someReceives(MOST_OF_A_KIND)) all.add(receive.subject());
    for (Arrival arrival : matcher.someArrivals(MOST_OF_A_KIND)) {
      all.add(
          new Outstanding(
              Outstanding.Kind.UNMATCHED,
              arrival.source,
              arrival.context,
              arrival.tag,
              arrival.length));
    }
    return all;
  }
}
