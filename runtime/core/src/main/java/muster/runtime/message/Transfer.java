package muster.runtime.message;

import java.lang.foreign.MemorySegment;

/** A send or a receive under way. Its owner hands it back with {@link Messenger#recycle}. */
public abstract sealed class Transfer implements Awaited permits Send, Receive {
  MemorySegment memory = MemorySegment.NULL;
  long offset;
  long bytes;
  boolean done;

  /** As posted: for a receive, peer and tag may be wildcards. */
  private int peer;

  private int context;
  private int postedTag;

  /** Whether the memory is the user's again. */
  @Override
  public final boolean isDone() {
    return done;
  }

  @Override
  public final Outstanding subject() {
    Outstanding.Kind kind = this instanceof Send ? Outstanding.Kind.SEND : Outstanding.Kind.RECEIVE;
    return new Outstanding(kind, peer, context, postedTag, bytes);
  }

  final void address(int toOrFrom, int inContext, int tag) {
    peer = toOrFrom;
    context = inContext;
    postedTag = tag;
  }

  final void start(MemorySegment segment, long at, long length) {
    memory = segment;
    offset = at;
    bytes = length;
    done = false;
  }
}
