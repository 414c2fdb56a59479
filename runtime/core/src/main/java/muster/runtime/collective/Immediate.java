package muster.runtime.collective;

import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.runtime.MpiError;
import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Messenger;

/**
 * The exchange of one thread's blocking calls: it takes each step at once, and allocates nothing.
 */
public final class Immediate extends Exchange {
  private final Reducer reducer;

  public Immediate(Messenger messenger, Reducer ofThread) {
    super(messenger);
    reducer = ofThread;
  }

  @Override
  void transfer(boolean sends, int peer, MemorySegment memory, long offset, long bytes) {
    start(sends, peer, memory, offset, bytes);
  }

  @Override
  void await() {
    for (int i = 0; i < started.size(); i++) messenger.await(started.get(i));
    settle();
  }

  @Override
  void move(MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes) {
    Copier.copy(from, fromAt, to, toAt, bytes);
  }

  @Override
  void combine(
      MemorySegment left,
      long leftAt,
      MemorySegment right,
      long rightAt,
      MemorySegment out,
      long outAt,
      long bytes) {
    reducer.combine(left, leftAt, right, rightAt, out, outAt, bytes);
  }

  @Override
  public void unpack(
      MemorySegment from, long fromAt, Region to, long at, TypeMap type, long bytes) {
    to.unpack(from, fromAt, at, type, 0, bytes);
  }

  @Override
  void fail(MpiError error) {
    throw error;
  }

  /** The call is over. Scratch for a piece is kept for the next. */
  public void end() {
    rooms.release(PIECE_BYTES);
  }
}
