package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.locks.LockSupport;
import muster.runtime.data.Region;
import muster.runtime.data.Staging;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/**
 * A send or a receive under way. Its owner hands it back with {@link Messenger#recycle}.
 *
 * <p>Items that do not lie as a message has them are scattered. They pass through borrowed memory a
 * piece at a time, so packing, moving and unpacking overlap, and no copy of the whole is made.
 */
public abstract sealed class Transfer implements Awaited permits Send, Receive {
  MemorySegment memory = MemorySegment.NULL;
  long offset;
  long bytes;

  /** The bytes of earlier frames. */
  long moved;

  /** Where scattered items are, from the offset on. */
  @Nullable Region scattered;

  TypeMap type = TypeMap.BYTE;

  /** A thread that may have parked to wait for it. */
  @Nullable Thread sleeper;

  private @Nullable MemorySegment borrowed;
  private long posted;
  private boolean done;
  private boolean cancelled;

  /** As posted: for a receive, peer and tag may be wildcards. */
  int peer;

  int context;
  int postedTag;

  /** Whether the memory is the user's again. */
  @Override
  public final boolean isDone() {
    return done;
  }

  /** The length of a send, or the capacity of a receive. */
  public final long bytesPosted() {
    return posted;
  }

  public final boolean isCancelled() {
    return cancelled;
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
    posted = length;
    moved = 0;
    done = false;
    cancelled = false;
  }

  final void start(Region region, long at, int count, TypeMap items, boolean mayUseInPlace) {
    long length = count * items.size();
    if (length == 0) {
      start(region.memory(), 0, 0);
    } else if (mayUseInPlace && region.isDirect(count, items)) {
      start(region.memory(), at + items.trueLowerBound(), length);
    } else {
      start(MemorySegment.NULL, at, length);
      scattered = region;
      type = items;
    }
  }

  /** Memory for a piece, which is given back once the transfer is done. */
  final MemorySegment room(long length) {
    MemorySegment room = borrowed;
    if (room == null || room.byteSize() < length) {
      room = Staging.borrow(length);
      borrowed = room;
    }
    return room;
  }

  final void complete() {
    if (borrowed != null) {
      Staging.giveBack(borrowed);
      borrowed = null;
    }
    scattered = null;
    done = true;
    if (sleeper != null && !sleeper.equals(Thread.currentThread())) LockSupport.unpark(sleeper);
  }

  final void completeCancelled() {
    cancelled = true;
    complete();
  }
}
