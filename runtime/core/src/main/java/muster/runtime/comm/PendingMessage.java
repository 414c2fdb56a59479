package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import muster.runtime.data.Region;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Receive;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/** A non-blocking send or receive. */
final class PendingMessage extends Pending {
  private final PointToPoint owner;

  private final Region region;
  private final MemorySegment memory;

  private @Nullable Transfer transfer;

  /** With no transfer it is complete from the start, as one with PROC_NULL is. */
  PendingMessage(
      PointToPoint owner,
      Messenger messenger,
      Region region,
      MemorySegment memory,
      @Nullable Transfer transfer) {
    super(messenger);
    this.owner = owner;
    this.region = region;
    this.memory = memory;
    this.transfer = transfer;
    if (transfer == null) PointToPoint.fromNobody(receipt);
  }

  @Override
  public Outstanding subject() {
    return Objects.requireNonNull(transfer).subject();
  }

  @Override
  public boolean isDone() {
    return transfer == null || transfer.isDone();
  }

  @Override
  protected void conclude() {
    if (transfer != null) {

      if (transfer instanceof Receive receive && !receipt.isCancelled()) {
        owner.conclude(receive, region, memory, receipt);
      }
      messenger.recycle(transfer);
      transfer = null;
    }
  }

  /** Lets it finish unwatched. A receive into a copy must still reach the user's buffer. */
  @Override
  public void abandon() {
    if (transfer instanceof Receive receive && !receipt.isCancelled()) {
      messenger.whenDone(receive, () -> region.commit(memory, receive.bytesReceived()));
    }
  }

  /** Withdraws a receive that no message has matched. Anything else completes as usual. */
  @Override
  public void cancel() {
    if (transfer instanceof Receive receive && messenger.cancel(receive)) receipt.cancel();
  }
}
