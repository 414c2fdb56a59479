package muster.runtime.collective;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import muster.libc.Copier;
import muster.runtime.MpiError;
import muster.runtime.data.ElementType;
import muster.runtime.data.Operation;
import muster.runtime.data.Reducer;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.message.Receive;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * The steps that collective algorithms are made of. An algorithm never looks at the data, and
 * touches memory only through these.
 */
public final class Exchange {
  /** Reductions go a piece at a time, which bounds their scratch and keeps it in cache. */
  static final long PIECE_BYTES = 512 << 10;

  /** Where each of the three pieces of {@link #scratch} starts. */
  static final long INCOMING = 0;

  static final long PARTIAL = PIECE_BYTES;
  static final long SPARE = 2 * PIECE_BYTES;

  /** The most peers that one rank talks to at once, so that a large job does not flood it. */
  static final int WINDOW = 16;

  private final Messenger messenger;
  private final Reducer reducer = new Reducer();
  private final List<Transfer> started = new ArrayList<>();
  private MemorySegment scratch = MemorySegment.NULL;
  private Members members = new Members(new int[1], 0);
  private int context;
  private int tag;
  private boolean reducing;

  public Exchange(Messenger messenger) {
    this.messenger = messenger;
  }

  /** Each kind of collective has its own tag, so that two unlike ones never trade data. */
  public Exchange begin(Members among, int inContext, int kind) {
    members = among;
    context = inContext;
    tag = kind;
    reducing = false;
    return this;
  }

  public Exchange reducing(Operation operation, ElementType type) {
    reducer.use(operation, type);
    reducing = true;
    return this;
  }

  public Reducer reducer() {
    return reducer;
  }

  int rank() {
    return members.rank();
  }

  int size() {
    return members.size();
  }

  /** The rank this far on from another, or back for a negative distance, round the circle. */
  int along(int from, int distance) {
    int rank = from + distance;
    if (rank < 0) return rank + size();
    return rank < size() ? rank : rank - size();
  }

  MemorySegment scratch() {
    if (scratch.byteSize() == 0) scratch = Arena.ofAuto().allocate(3 * PIECE_BYTES, 64);
    return scratch;
  }

  void send(int to, MemorySegment memory, long offset, long bytes) {
    started.add(messenger.send(members.jobRank(to), context, tag, memory, offset, bytes, false));
  }

  void receive(int from, MemorySegment memory, long offset, long bytes) {
    started.add(messenger.receive(members.jobRank(from), context, tag, memory, offset, bytes));
  }

  /** Waits for every send and receive started so far. */
  void await() {
    MpiError mismatch = null;
    for (int i = 0; i < started.size(); i++) {
      Transfer transfer = started.get(i);
      messenger.await(transfer);
      if (transfer instanceof Receive receive && receive.length() != receive.capacity()) {
        mismatch = mismatch == null ? misfit(receive) : mismatch;
      }
      messenger.recycle(transfer);
    }
    started.clear();
    if (mismatch != null) throw mismatch;
  }

  /** A share may be shorter than its room, but an operand would be made up with stale scratch. */
  private @Nullable MpiError misfit(Receive receive) {
    int sender = members.rankOf(receive.source());
    if (receive.length() > receive.capacity()) {
      return MpiError.truncated(sender, receive.length(), receive.capacity());
    }
    return reducing
        ? new MpiError(
            MpiError.Kind.COUNT,
            "rank "
                + sender
                + " sent fewer elements than the count here: all ranks must give the same count")
        : null;
  }

  /** What this rank sends to itself, which needs no message. */
  public void keep(
      MemorySegment in, long inAt, long bytes, MemorySegment out, long outAt, long capacity) {
    if (bytes > capacity) {
      await();
      throw MpiError.truncated(rank(), bytes, capacity);
    }
    copy(in, inAt, out, outAt, bytes);
  }

  void copy(MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes) {
    if (!from.equals(to) || fromAt != toAt) Copier.copy(from, fromAt, to, toAt, bytes);
  }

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
}
