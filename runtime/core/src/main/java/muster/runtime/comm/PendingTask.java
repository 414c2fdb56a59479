package muster.runtime.comm;

import muster.runtime.MpiError;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Task;

/** A non-blocking operation that goes on in steps, in whichever thread moves messages. */
public abstract class PendingTask extends Pending implements Task {
  private volatile boolean done;

  protected PendingTask(Messenger messenger) {
    super(messenger);
  }

  /** Takes the first step now, and the rest as messages move. */
  public final Pending start() {
    messenger.start(this);
    return this;
  }

  /** As {@link Task#advance}. An MpiError ends the operation, and is thrown to whoever waits. */
  protected abstract boolean step();

  /** Called by the last step. */
  protected final void finish() {
    done = true;
  }

  @Override
  public final boolean advance() {
    try {
      return step();
    } catch (MpiError e) {
      receipt.fail(e);
      finish();
      return true;
    }
  }

  @Override
  public final boolean isDone() {
    return done;
  }

  @Override
  public Outstanding subject() {
    return Outstanding.of(Outstanding.Kind.ANY_REQUEST);
  }
}
