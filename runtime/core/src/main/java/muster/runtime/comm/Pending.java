package muster.runtime.comm;

import muster.runtime.message.Awaited;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;

/** A non-blocking operation of any kind. Asking whether it is done moves no message. */
public abstract class Pending implements Awaited {
  protected final Messenger messenger;

  /** MPI's empty status, until the operation sets it. */
  protected final Receipt receipt = new Receipt();

  private boolean concluded;

  protected Pending(Messenger messenger) {
    this.messenger = messenger;
  }

  /** For an operation that was over within its call, and moved so many bytes. */
  public static Pending done(Messenger messenger, long bytes) {
    Pending pending = new Done(messenger);
    pending.receipt.moved(bytes);
    return pending;
  }

  private static final class Done extends Pending {
    Done(Messenger messenger) {
      super(messenger);
    }

    @Override
    public boolean isDone() {
      return true;
    }

    @Override
    public Outstanding subject() {
      return Outstanding.of(Outstanding.Kind.ANY_REQUEST);
    }
  }

  /** Waits for it to complete. A failure is reported by the receipt. */
  public final Receipt await() {
    if (!concluded) {
      messenger.await(awaited());
      concluded = true;
      conclude();
    }
    return receipt;
  }

  /** Something that is done just when this is. */
  protected Awaited awaited() {
    return this;
  }

  final void rearm() {
    concluded = false;
    receipt.clear();
  }

  /** Runs once, without the lock, on the thread that sees it done; never if it is abandoned. */
  protected void conclude() {}

  /** Nobody will wait for it, but it must still take effect. */
  public void abandon() {}

  /** Withdraws it if that can be done. It must still be completed. */
  public void cancel() {}
}
