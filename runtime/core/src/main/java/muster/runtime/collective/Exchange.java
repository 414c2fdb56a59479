package muster.runtime.collective;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.MpiError;
import muster.runtime.data.Operation;
import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Messenger;
import muster.runtime.message.Receive;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * The steps that collective algorithms are made of. An algorithm never looks at the data, and
 * touches memory only through these. So the same code serves a blocking call, which takes each step
 * at once, and a non-blocking one, which records them in a {@link Schedule}.
 */
public abstract sealed class Exchange permits Immediate, Schedule {
  /** Reductions go a piece at a time, which bounds their scratch and keeps it in cache. */
  static final long PIECE_BYTES = 512 << 10;

  /** The most peers that one rank talks to at once, so that a large job does not flood it. */
  static final int WINDOW = 16;

  private static final int NOBODY = -1;
  private static final Team NO_TEAM = Team.remote(new int[0]);

  final Messenger messenger;
  final Rooms rooms = new Rooms();

  /** The sends and receives since the last wait. */
  final List<Transfer> started = new ArrayList<>();

  private Plan plan = new Plan(NO_TEAM, NO_TEAM, Selection.UNFORCED, 0);
  private Team team = NO_TEAM;
  private int standInRank = NOBODY;
  private int standIn;

  private int tag;

  /** A share may be shorter than its place, unless stale scratch would then pass for data. */
  private boolean needsWholeShares;

  private boolean commutative;
  private int elementBytes = 1;

  Exchange(Messenger messenger) {
    this.messenger = messenger;
  }

  public final Exchange begin(Plan ofCommunicator, int withTag) {
    plan = ofCommunicator;
    tag = withTag;
    needsWholeShares = false;
    return among(plan.group());
  }

  /** Checks the operation against the type. The reducer is the calling thread's. */
  public void reducing(Reducer reducer, Operation operation, TypeMap type) {
    reducer.use(operation, type);
    commutative = operation.isCommutative();
    elementBytes = reducer.elementBytes();
    needsWholeShares = true;
  }

  final boolean isCommutative() {
    return commutative;
  }

  final int elementBytes() {
    return elementBytes;
  }

  /** The most that a reduction takes at once: whole elements, and at least one. */
  final long pieceBytes() {
    return Math.max(elementBytes, PIECE_BYTES - (int) PIECE_BYTES % elementBytes);
  }

  final Algorithm choose(CollectiveKind kind, long bytes) {
    return plan.selection().choose(kind, this, bytes);
  }

  final Team team() {
    return team;
  }

  /** From now on, ranks are those of this team. */
  final Exchange among(Team ranks) {
    team = ranks;
    standInRank = NOBODY;
    return this;
  }

  /** Among the hosts' leaders, of whom the root is one. */
  final Exchange amongLeaders(Team all, int root) {
    among(all.hosts().leaders);
    standInRank = all.hosts().hostOf(root);
    standIn = all.jobRanks[root];
    return this;
  }

  /** From now on, ranks are those of an intercommunicator's other group. */
  public final Exchange across() {
    return among(plan.remote());
  }

  final int rank() {
    return team.rank;
  }

  final int size() {
    return team.jobRanks.length;
  }

  /** The rank this far on from another, or back for a negative distance, round the circle. */
  final int along(int from, int distance) {
    int rank = from + distance;
    if (rank < 0) return rank + size();
    return rank < size() ? rank : rank - size();
  }

  public final MemorySegment room(Room room, long bytes) {
    if (room != Room.SENT) needsWholeShares = true;
    return rooms.memory(room, bytes);
  }

  public final Shares shares(Room room) {
    return rooms.shares(room);
  }

  final void send(int to, MemorySegment memory, long offset, long bytes) {
    transfer(true, jobRank(to), memory, bytes == 0 ? 0 : offset, bytes);
  }

  final void receive(int from, MemorySegment memory, long offset, long bytes) {
    transfer(false, jobRank(from), memory, bytes == 0 ? 0 : offset, bytes);
  }

  private int jobRank(int rank) {
    return rank == standInRank ? standIn : team.jobRanks[rank];
  }

  /** What this rank sends to itself, which needs no message. */
  public final void keep(
      MemorySegment in, long inAt, long bytes, MemorySegment out, long outAt, long capacity) {
    MpiError misfit = bytes == capacity ? null : misfit(plan.group().rank, bytes, capacity);
    if (misfit == null) {
      copy(in, inAt, out, outAt, bytes);
    } else {
      await();
      fail(misfit);
    }
  }

  final void copy(MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes) {
    if (bytes > 0 && (fromAt != toAt || !from.equals(to))) move(from, fromAt, to, toAt, bytes);
  }

  abstract void transfer(boolean sends, int peer, MemorySegment memory, long offset, long bytes);

  /** Later steps wait for every send and receive so far. */
  abstract void await();

  abstract void move(MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes);

  /** See {@link Reducer#combine}. */
  abstract void combine(
      MemorySegment left,
      long leftAt,
      MemorySegment right,
      long rightAt,
      MemorySegment out,
      long outAt,
      long bytes);

  /** See {@link Region#unpack}. */
  public abstract void unpack(
      MemorySegment from, long fromAt, Region to, long at, TypeMap type, long bytes);

  abstract void fail(MpiError error);

  final void start(boolean sends, int peer, MemorySegment memory, long offset, long bytes) {
    started.add(
        sends
            ? messenger.send(peer, context(), tag, memory, offset, bytes, false)
            : messenger.receive(peer, context(), tag, memory, offset, bytes));
  }

  /** Takes back the started transfers, which are done, and throws if a message did not fit. */
  final void settle() {
    MpiError first = null;
    for (int i = 0; i < started.size(); i++) {
      Transfer transfer = started.get(i);
      if (first == null && transfer instanceof Receive got && got.length() != got.capacity()) {
        int sender =
            Math.max(plan.group().rankOf(got.source()), plan.remote().rankOf(got.source()));
        first = misfit(sender, got.length(), got.capacity());
      }
      messenger.recycle(transfer);
    }
    started.clear();
    if (first != null) throw first;
  }

  private @Nullable MpiError misfit(int sender, long length, long capacity) {
    if (length > capacity) return MpiError.truncated(sender, length, capacity);
    return needsWholeShares
        ? new MpiError(
            MpiError.Kind.COUNT,
            "rank "
                + sender
                + " sent fewer elements than the count here: all ranks must give the same count")
        : null;
  }

  final int context() {
    return plan.context();
  }
}
