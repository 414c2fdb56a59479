package muster.runtime.comm;

import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/** What stands behind a program's request: nothing, an inactive operation or an active one. */
public final class RequestState {
  private @Nullable Pending pending;
  private boolean active;

  /** A persistent operation starts out inactive. */
  public RequestState(@Nullable Pending pending) {
    this.pending = pending;
    active = pending != null && !(pending instanceof PendingMessage.Persistent);
  }

  public boolean isNull() {
    return pending == null;
  }

  public boolean isActive() {
    return active;
  }

  /** Whether it is active, and a wait would return at once. */
  public boolean isReady() {
    Pending operation = pending;
    return active && operation != null && operation.isDone();
  }

  public boolean isUnderWay() {
    Pending operation = pending;
    return active && operation != null && !operation.isDone();
  }

  public void start() {
    if (!(pending instanceof PendingMessage.Persistent persistent)) {
      throw new MpiError(MpiError.Kind.REQUEST, "the request is null, or has been freed");
    }
    if (active) {
      throw new MpiError(
          MpiError.Kind.REQUEST, "the request is still active: complete it with a wait or a test");
    }
    persistent.start();
    active = true;
  }

  /** Waits for the operation, and leaves the request active. */
  public Receipt await() {
    Pending operation = pending;
    return active && operation != null ? operation.await() : Receipt.EMPTY;
  }

  /** Waits for the operation, and throws its failure. Only a persistent request outlives this. */
  public Receipt complete() {
    if (!active) return Receipt.EMPTY;
    try {
      return await().checked();
    } finally {
      active = false;
      if (!(pending instanceof PendingMessage.Persistent)) pending = null;
    }
  }

  public void cancel() {
    Pending operation = pending;
    if (active && operation != null) operation.cancel();
  }

  public void free() {
    if (active && pending != null) pending.abandon();
    pending = null;
    active = false;
  }
}
