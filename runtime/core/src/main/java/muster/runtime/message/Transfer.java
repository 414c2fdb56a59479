package muster.runtime.message;

import java.lang.foreign.MemorySegment;

/** A send or a receive under way. Its owner hands it back with {@link Messenger#recycle}. */
public abstract sealed class Transfer permits Send, Receive {
  MemorySegment memory = MemorySegment.NULL;
  long offset;
  long bytes;
  boolean done;

  /** Whether the memory is the user's again. */
  public final boolean isDone() {
    return done;
  }

  final void start(MemorySegment segment, long at, long length) {
    memory = segment;
    offset = at;
    bytes = length;
    done = false;
  }
}
