package muster.runtime.comm;

import muster.runtime.data.TypeMap;
import muster.runtime.message.Arrival;
import muster.runtime.message.Awaited;
import muster.runtime.message.Envelope;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import org.jspecify.annotations.Nullable;

/**
 * A search for a message. A matched probe takes the message the moment that it sees it, so no other
 * thread can, and is then the only way to receive it.
 */
public final class Probe implements Awaited {
  private final PointToPoint owner;
  private final Messenger messenger;
  private final Outstanding pattern;
  private final boolean taking;
  private @Nullable Envelope found;
  private @Nullable Arrival taken;

  Probe(PointToPoint owner, Messenger messenger, Outstanding pattern, boolean taking) {
    this.owner = owner;
    this.messenger = messenger;
    this.pattern = pattern;
    this.taking = taking;
  }

  @Override
  public boolean isDone() {
    if (found != null || isFromNobody()) return true;
    if (taking) {
      taken = messenger.take(pattern.peer(), pattern.context(), pattern.tag());
      found = taken == null ? null : taken.envelope();
    } else {
      found = messenger.peek(pattern.peer(), pattern.context(), pattern.tag());
    }
    return found != null;
  }

  @Override
  public Outstanding subject() {
    return pattern;
  }

  public boolean isFromNobody() {
    return pattern.peer() == PointToPoint.PROC_NULL;
  }

  /** Describes what it has found. */
  public Receipt receipt() {
    Receipt receipt = new Receipt();
    return found == null ? PointToPoint.fromNobody(receipt) : owner.describe(found, receipt);
  }

  /** Starts to receive the message that it took. If this throws, it still has the message. */
  public Pending receive(@Nullable Object buffer, long at, int count, TypeMap type) {
    Pending pending = owner.receiveTaken(taken, buffer, at, count, type);
    taken = null;
    return pending;
  }
}
