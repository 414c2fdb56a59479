package muster.runtime;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import muster.runtime.ModelBuffer.Items;
import muster.runtime.ModelBuffer.Store;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Pending;
import muster.runtime.comm.PointToPoint;
import muster.runtime.comm.Reductions;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.Operation;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Members;

/**
 * One rank's part in a collective, beside a sequential model of it. Every rank can work out what
 * the others give, so plain loops tell what it should get.
 */
final class ModelCall {
  enum Kind {
    BARRIER,
    BCAST,
    GATHER,
    SCATTER,
    ALLGATHER,
    ALLTOALL,
    REDUCE,
    ALLREDUCE,
    REDUCE_SCATTER,
    SCAN
  }

  /**
   * The same on all ranks.
   *
   * @param varies asks for the v form, or for a scan the exclusive one
   */
  record Form(
      Kind kind,
      int count,
      Items items,
      boolean varies,
      boolean inPlace,
      boolean commutes,
      boolean blocks,
      int seed) {
    static Form random(Random random, Kind kind, int count, boolean commutes) {
      return new Form(
          kind,
          count,
          Items.values()[random.nextInt(Items.values().length)],
          random.nextBoolean(),
          random.nextBoolean(),
          commutes,
          random.nextBoolean(),
          random.nextInt(1 << 20));
    }
  }

  /** A long is the map x -> a x + b, and combining composes two. */
  record Compose(Items items) implements Operation.Custom {
    static long apply(long left, long right) {
      int a = (int) (left >> 32) * (int) (right >> 32);
      int b = (int) (right >> 32) * (int) left + (int) right;
      return (long) a << 32 | Integer.toUnsignedLong(b);
    }

    @Override
    public boolean isCommutative() {
      return false;
    }

    @Override
    public void combine(MemorySegment left, MemorySegment right, int count, TypeMap type) {
      for (int i = 0; i < count * items.longs; i++) {
        long at = 8L * (i / items.longs * items.extent + i % items.longs * items.stride);
        long result = apply(left.get(JAVA_LONG_UNALIGNED, at), right.get(JAVA_LONG_UNALIGNED, at));
        right.set(JAVA_LONG_UNALIGNED, at, result);
      }
    }
  }

  private final Form form;
  private final Communicator comm;
  private final Members peers;
  private final int me;
  private final int root;
  private final boolean isRoot;
  private final boolean inPlace;
  private final TypeMap type;
  private final Operation op;
  private final Movements moves;
  private final Reductions reductions;
  private final List<ModelBuffer> buffers = new ArrayList<>();
  private final Pending pending;

  /** Makes the call, or starts it. */
  ModelCall(Communicator comm, Form form) {
    this.form = form;
    this.comm = comm;
    peers = comm.isInter() ? comm.remote() : comm.members();
    me = comm.members().jobRank(comm.rank());
    root = chooseRoot();
    isRoot = comm.isInter() ? root == Movements.ROOT : root == comm.rank();
    inPlace = form.inPlace && !comm.isInter();
    type = form.items.type();
    op = form.commutes ? BuiltIn.SUM : new Compose(form.items);
    moves = form.blocks ? comm.movements() : comm.movements().nonBlocking();
    reductions = form.blocks ? comm.reductions() : comm.reductions().nonBlocking();
    pending =
        switch (form.kind) {
          case BARRIER -> moves.barrier();
          case BCAST -> broadcast();
          case GATHER -> gather();
          case SCATTER -> scatter();
          case ALLGATHER -> allGather();
          case ALLTOALL -> allToAll();
          case REDUCE, ALLREDUCE, SCAN -> reduce();
          case REDUCE_SCATTER -> reduceScatter();
        };
  }

  boolean isDone() {
    return pending == null || pending.isDone();
  }

  void verify() {
    if (pending != null) pending.await().checked();
    for (ModelBuffer buffer : buffers) {
      assertThat(buffer.mismatch()).as("the first wrong index after %s", form).isEqualTo(-1);
    }
  }

  private int chooseRoot() {
    if (!comm.isInter()) return form.seed % comm.size();
    boolean isLowerGroup = comm.members().jobRank(0) < peers.jobRank(0);
    if (isLowerGroup == (form.seed / 64 % 2 == 0)) return form.seed % peers.size();
    return form.seed % comm.size() == comm.rank() ? Movements.ROOT : PointToPoint.PROC_NULL;
  }

  /** What a rank of the job gives. The upper half is odd, so that composing loses nothing. */
  private long value(int giver, int taker, int index) {
    return (form.seed + 1021L * giver + 1_048_573L * taker + index) * 0x9E3779B97F4A7C15L
        | 1L << 32;
  }

  private int count(int giver, int taker) {
    return form.varies ? (form.seed + giver + 2 * taker) % 3 * form.count : form.count;
  }

  private long reduced(int ranks, int index) {
    long result = value(peers.jobRank(0), 0, index);
    for (int rank = 1; rank < ranks; rank++) {
      long next = value(peers.jobRank(rank), 0, index);
      result = form.commutes ? result + next : Compose.apply(result, next);
    }
    return result;
  }

  /** The ranks keep their data in unlike ways. */
  private ModelBuffer buffer(boolean isScattered, int... counts) {
    Store store = Store.values()[(form.seed + me + buffers.size()) % Store.values().length];
    buffers.add(new ModelBuffer(store, form.items, counts, isScattered));
    return buffers.getLast();
  }

  private ModelBuffer ofPeers(IntUnaryOperator countOfJobRank) {
    int[] counts =
        IntStream.range(0, peers.size()).map(peers::jobRank).map(countOfJobRank).toArray();
    return buffer(form.varies, counts);
  }

  private Object own(int count) {
    return buffer(false, count).holding(_ -> true, (_, i) -> value(me, 0, i)).buffer;
  }

  private Pending broadcast() {
    if (root == PointToPoint.PROC_NULL) return moves.broadcast(null, -1, null, root);
    ModelBuffer.Values values = (_, i) -> value(0, 0, i);
    ModelBuffer data = buffer(false, form.count).holding(_ -> isRoot, values).expecting(values);
    return moves.broadcast(data.buffer, form.count, type, root);
  }

  private ModelBuffer gathered() {
    ModelBuffer.Values values = (share, i) -> value(peers.jobRank(share), 0, i);
    return ofPeers(giver -> count(giver, 0))
        .holding(share -> inPlace && share == comm.rank(), values)
        .expecting(values);
  }

  private Pending gather() {
    int count = count(me, 0);
    Object send = isRoot && inPlace ? null : own(count);
    if (isRoot) {
      ModelBuffer all = gathered();
      return moves.gather(send, count, type, all.buffer, all.receiving(moves), root);
    }
    var unused = form.varies ? moves.receiving(null, null, null) : moves.receiving(-1, null);
    return moves.gather(send, count, type, null, unused, root);
  }

  private Pending scatter() {
    int count = count(me, 0);
    ModelBuffer own = buffer(false, count);
    boolean receives = root >= 0 && !(isRoot && inPlace);
    if (receives) own.expecting((_, i) -> value(me, 0, i));
    Object receive = receives ? own.buffer : null;
    if (isRoot) {
      ModelBuffer all =
          ofPeers(taker -> count(taker, 0))
              .holding(_ -> true, (share, i) -> value(peers.jobRank(share), 0, i));
      return moves.scatter(all.buffer, all.sending(moves), receive, count, type, root);
    }
    var unused = form.varies ? moves.sending(null, null, null) : moves.sending(-1, null);
    return moves.scatter(null, unused, receive, count, type, root);
  }

  private Pending allGather() {
    int count = count(me, 0);
    ModelBuffer all = gathered();
    return moves.allGather(
        inPlace ? null : own(count), count, type, all.buffer, all.receiving(moves));
  }

  /** Equal shares go within one buffer where others would be in place, and varying ones as w. */
  private Pending allToAll() {
    ModelBuffer sent =
        ofPeers(taker -> count(me, taker))
            .holding(_ -> true, (share, i) -> value(me, peers.jobRank(share), i));
    ModelBuffer received = form.inPlace && !form.varies ? sent : ofPeers(giver -> count(giver, me));
    received.expecting((share, i) -> value(peers.jobRank(share), me, i));
    if (!form.inPlace || !form.varies) {
      return moves.allToAll(
          sent.buffer, sent.sending(moves), received.buffer, received.receiving(moves));
    }
    Items[] types = Collections.nCopies(peers.size(), form.items).toArray(Items[]::new);
    return moves.allToAll(
        sent.buffer,
        moves.sendingEach(sent.counts, sent.byteOffsets(), types, Items::type),
        received.buffer,
        moves.receivingEach(received.counts, received.byteOffsets(), types, Items::type));
  }

  private Pending reduce() {
    int count = form.count;
    Object send = inPlace ? null : own(count);
    ModelBuffer result = buffer(false, count).holding(_ -> inPlace, (_, i) -> value(me, 0, i));
    int ranks =
        switch (form.kind) {
          case SCAN -> comm.rank() + (form.varies ? 0 : 1);
          case REDUCE -> isRoot ? peers.size() : 0;
          default -> peers.size();
        };
    if (ranks > 0) result.expecting((_, i) -> reduced(ranks, i));
    return switch (form.kind) {
      case SCAN -> reductions.scan(send, result.buffer, count, type, op, form.varies);
      case REDUCE -> reductions.reduce(send, result.buffer, count, type, op, root);
      default -> reductions.allReduce(send, result.buffer, count, type, op);
    };
  }

  /** Both groups of an intercommunicator must come to the same total. */
  private Pending reduceScatter() {
    int[] counts = new int[comm.size()];
    Arrays.setAll(counts, rank -> comm.isInter() ? form.count * peers.size() : count(rank, 0));
    int total = IntStream.of(counts).sum();
    int first = Arrays.stream(counts, 0, comm.rank()).sum() * form.items.longs;
    Object send = inPlace ? null : own(total);
    ModelBuffer result = buffer(false, total).holding(_ -> inPlace, (_, i) -> value(me, 0, i));
    result.expect(0, counts[comm.rank()], (_, i) -> reduced(peers.size(), first + i));
    return form.varies
        ? reductions.reduceScatter(send, result.buffer, counts, type, op)
        : reductions.reduceScatter(send, result.buffer, counts[0], type, op);
  }
}
