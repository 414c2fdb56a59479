package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import muster.runtime.data.Region;
import muster.runtime.message.Messenger;
import muster.runtime.message.Receive;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/** A non-blocking send or receive. */
public final class Pending {
  private final PointToPoint owner;
  private final Messenger messenger;
  private final Region region;
  private final MemorySegment memory;
  private final Receipt receipt = new Receipt();
  private @Nullable Transfer transfer;

  /** With no transfer it is complete from the start, as one with PROC_NULL is. */
  Pending(
      PointToPoint owner,
      Messenger messenger,
      Region region,
      MemorySegment memory,
      @Nullable Transfer transfer) {
    this.owner = owner;
    this.messenger = messenger;
    this.region = region;
    this.memory = memory;
    this.transfer = transfer;
    if (transfer == null) PointToPoint.fromNobody(receipt);
  }

  /** Whether it has completed. This moves no message. */
  public boolean isDone() {
    return transfer == null || transfer.isDone();
  }

  /** Waits for it to complete. A failed receive is reported by the receipt. */
  public Receipt await() {
    if (transfer != null) {
      messenger.await(transfer);
      if (transfer instanceof Receive receive && !receipt.isCancelled()) {
        owner.conclude(receive, region, memory, receipt);
      }
      messenger.recycle(transfer);
      transfer = null;
    }
    return receipt;
  }

  /** Lets it finish unwatched. A receive into a copy must still reach the user's buffer. */
  public void abandon() {
    if (transfer instanceof Receive receive && !receipt.isCancelled()) {
      messenger.whenDone(receive, () -> region.commit(memory, receive.bytesReceived()));
    }
  }

  /** Withdraws a receive that no message has matched. Anything else completes as usual. */
  public void cancel() {
    if (transfer instanceof Receive receive && messenger.cancel(receive)) receipt.cancel();
  }
}
