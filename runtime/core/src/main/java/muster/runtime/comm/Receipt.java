package muster.runtime.comm;

import static muster.runtime.message.Messenger.ANY;

import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/** What became of a receive or a probe. It starts out as MPI's empty status. */
public final class Receipt {
  /** Never changed. */
  public static final Receipt EMPTY = new Receipt();

  private int source = ANY;
  private int tag = ANY;
  private long bytes;
  private boolean cancelled;
  private @Nullable MpiError error;

  Receipt set(int sender, int messageTag, long received, @Nullable MpiError failure) {
    source = sender;
    tag = messageTag;
    bytes = received;
    error = failure;
    return this;
  }

  /** For an operation that moved so many bytes, and has no sender. */
  public Receipt moved(long count) {
    bytes = count;
    return this;
  }

  public void fail(MpiError failure) {
    error = failure;
  }

  void clear() {
    set(ANY, ANY, 0, null);
    cancelled = false;
  }

  void cancel() {
    cancelled = true;
  }

  public int source() {
    return source;
  }

  public int tag() {
    return tag;
  }

  public long bytes() {
    return bytes;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  boolean hasFailed() {
    return error != null;
  }

  /** Returns this, or throws what went wrong. */
  public Receipt checked() {
    if (error != null) throw error;
    return this;
  }
}
