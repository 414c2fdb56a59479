package muster.runtime.comm;

import muster.runtime.MpiError;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Awaited;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Receive;
import muster.runtime.message.SendMode;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/** A non-blocking send or receive. With no transfer it is complete, as one with PROC_NULL is. */
public sealed class PendingMessage extends Pending {
  final PointToPoint owner;
  private @Nullable Transfer transfer;

  PendingMessage(PointToPoint owner, Messenger messenger, @Nullable Transfer transfer) {
    super(messenger);
    this.owner = owner;
    begin(transfer);
  }

  final void begin(@Nullable Transfer started) {
    rearm();
    transfer = started;
    if (started == null) PointToPoint.fromNobody(receipt);
  }

  @Override
  public final boolean isDone() {
    return transfer == null || transfer.isDone();
  }

  @Override
  public final Outstanding subject() {
    return transfer == null ? Outstanding.of(Outstanding.Kind.ANY_REQUEST) : transfer.subject();
  }

  @Override
  protected final Awaited awaited() {
    return transfer == null ? this : transfer;
  }

  /** Under the lock, since another thread may be cancelling it. */
  @Override
  protected final void conclude() {
    messenger.enter();
    try {
      if (transfer == null) return;
      if (transfer.isCancelled()) {
        receipt.cancel();
      } else if (transfer instanceof Receive receive) {
        owner.describe(receive, receipt);
      } else {
        receipt.moved(transfer.bytesPosted());
      }
      messenger.recycle(transfer);
      transfer = null;
    } finally {
      messenger.leave();
    }
  }

  @Override
  public final void cancel() {
    messenger.enter();
    try {
      if (transfer != null) messenger.cancel(transfer);
    } finally {
      messenger.leave();
    }
  }

  /** One that can be started again and again. Its arguments have been checked. */
  public static final class Persistent extends PendingMessage {
    private final Call call;

    /** A receive has no mode. */
    record Call(
        Region region,
        long at,
        int count,
        TypeMap type,
        int peer,
        int tag,
        @Nullable SendMode mode) {}

    Persistent(PointToPoint owner, Messenger messenger, Call call) {
      super(owner, messenger, null);
      this.call = call;
    }

    /** Throws an {@link MpiError} as the plain call would. */
    void start() {
      begin(
          call.mode == null
              ? owner.startReceive(call.region, call.at, call.count, call.type, call.peer, call.tag)
              : owner.startSend(
                  call.region, call.at, call.count, call.type, call.peer, call.tag, call.mode));
    }
  }
}
