package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import muster.runtime.MpiError;
import muster.runtime.collective.Across;
import muster.runtime.collective.CollectiveKind;
import muster.runtime.collective.Collectives;
import muster.runtime.collective.Direct;
import muster.runtime.collective.Exchange;
import muster.runtime.comm.Blocks.Names;
import muster.runtime.comm.CollectiveCalls.Role;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.Operation;
import muster.runtime.data.Payload;
import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/**
 * A communicator's collectives that combine data. Each returns null, or in the {@link #nonBlocking}
 * form its request. A null send buffer means in place.
 */
public final class Reductions {
  private final CollectiveCalls calls;
  private final Communicator comm;
  private final boolean blocks;

  Reductions(CollectiveCalls calls, boolean blocks) {
    this.calls = calls;
    this.blocks = blocks;
    comm = calls.comm;
  }

  public Reductions nonBlocking() {
    return new Reductions(calls, false);
  }

  public @Nullable Pending reduce(
      @Nullable Object send,
      @Nullable Object receive,
      int count,
      @Nullable TypeMap type,
      Operation op,
      int root) {
    Role role = calls.role(root);
    if (role == Role.NONE) return calls.end(calls.begin(CollectiveKind.REDUCE, blocks));
    Blocks sent = operand(send, count, type);
    Exchange x = begin(CollectiveKind.REDUCE, op, sent);
    if (role == Role.MEMBER) {
      MemorySegment in = sent.read(x, send == null ? receive : send, 1);
      if (comm.isInter()) {
        Across.reduceTo(x, root, in, sent.shares().total());
      } else {
        Collectives.reduce(x, in, MemorySegment.NULL, sent.shares().total(), root);
      }
      return calls.end(x);
    }
    Blocks result = result(send, count, type);
    MemorySegment out = result.write(x, receive, 1);
    long bytes = result.shares().total();
    if (comm.isInter()) {
      Direct.receive(x.across(), 0, out, 0, bytes);
    } else {
      Collectives.reduce(x, input(x, send, sent, 1, receive, result), out, bytes, root);
    }
    result.commit(x, out);
    return calls.end(x);
  }

  public @Nullable Pending allReduce(
      @Nullable Object send,
      @Nullable Object receive,
      int count,
      @Nullable TypeMap type,
      Operation op) {
    Blocks result = result(send, count, type);
    Exchange x = begin(CollectiveKind.ALL_REDUCE, op, result);
    MemorySegment out = result.write(x, receive, 1);
    MemorySegment in = input(x, send, operand(send, count, type), 1, receive, result);
    if (comm.isInter()) {
      Across.allReduce(x, in, out, result.shares().total());
    } else {
      Collectives.allReduce(x, in, out, 0, result.shares().total());
    }
    result.commit(x, out);
    return calls.end(x);
  }

  public @Nullable Pending scan(
      @Nullable Object send,
      @Nullable Object receive,
      int count,
      @Nullable TypeMap type,
      Operation op,
      boolean exclusive) {
    comm.checkIntra();
    Blocks sent = operand(send, count, type);
    Exchange x = begin(CollectiveKind.SCAN, op, sent);
    // Rank 0 gets no result of an exclusive scan, so it need not bring a buffer for one.
    Blocks result = result(send, exclusive && comm.rank() == 0 ? 0 : count, type);
    MemorySegment out = result.write(x, receive, 1);
    MemorySegment in = input(x, send, sent, 1, receive, result);
    Collectives.scan(x, in, out, sent.shares().total(), exclusive);
    result.commit(x, out);
    return calls.end(x);
  }

  public @Nullable Pending reduceScatter(
      @Nullable Object send,
      @Nullable Object receive,
      int @Nullable [] counts,
      @Nullable TypeMap type,
      Operation op) {
    Blocks sent = calls.workspace.scratch().sent.packed(operandNames(send), counts, type);
    return reduceScatter(send, sent, receive, op);
  }

  public @Nullable Pending reduceScatter(
      @Nullable Object send,
      @Nullable Object receive,
      int count,
      @Nullable TypeMap type,
      Operation op) {
    return reduceScatter(send, operand(send, count, type), receive, op);
  }

  private @Nullable Pending reduceScatter(
      @Nullable Object send, Blocks sent, @Nullable Object receive, Operation op) {
    Exchange x = begin(CollectiveKind.REDUCE_SCATTER, op, sent);
    Blocks result = result(send, sent.countOf(comm.rank(), comm.size()), sent.typeOf(0));
    MemorySegment out = result.write(x, receive, 1);
    MemorySegment in = input(x, send, sent, comm.size(), receive, result);
    if (comm.isInter()) {
      Across.reduceScatter(x, in, sent.shares(), out);
    } else {
      Collectives.reduceScatter(x, in, sent.shares(), out);
    }
    result.commit(x, out);
    return calls.end(x);
  }

  /**
   * Sets the second buffer to the first combined with it, on this rank alone. A program's operation
   * may call this, so it leaves the state of the collective under way alone.
   */
  public void reduceLocal(
      @Nullable Object left, @Nullable Object right, int count, TypeMap type, Operation op) {
    Reducer reducer =
        op instanceof BuiltIn ? calls.workspace.scratch().localReducer : new Reducer();
    reducer.use(op, type);
    long bytes = type.bytes(count);
    Payload in = new Payload();
    Payload inOut = new Payload();
    String argument = "inOutBuf";
    try {
      Region target = calls.workspace.regionOf(right);
      inOut.update(target, 0, count, type);
      argument = "inBuf";
      Region source = calls.workspace.regionOf(left);
      if (source.overlaps(0, source.capacity(), target, 0, target.capacity())) {
        in.snapshot(source, 0, count, type);
      } else {
        in.read(source, 0, count, type);
      }
    } catch (MpiError e) {
      throw Blocks.about(argument, e);
    }
    MemorySegment out = inOut.memory();
    reducer.combine(in.memory(), in.offset(), out, inOut.offset(), out, inOut.offset(), bytes);
    in.release();
    inOut.commit(bytes);
  }

  private Blocks operand(@Nullable Object send, int count, @Nullable TypeMap type) {
    return calls.workspace.scratch().sent.equal(operandNames(send), count, type);
  }

  private static Names operandNames(@Nullable Object send) {
    return send == null ? Names.ONLY : Names.OPERAND;
  }

  private Blocks result(@Nullable Object send, int count, @Nullable TypeMap type) {
    Names names = send == null ? Names.ONLY : Names.RESULT;
    return calls.workspace.scratch().received.equal(names, count, type);
  }

  private static MemorySegment input(
      Exchange x,
      @Nullable Object send,
      Blocks sent,
      int shares,
      @Nullable Object receive,
      Blocks result) {
    return send == null ? sent.read(x, receive, shares) : sent.readApart(x, send, shares, result);
  }

  private Exchange begin(CollectiveKind kind, Operation op, Blocks operands) {
    Exchange x = calls.begin(kind, blocks);
    x.reducing(calls.workspace.scratch().reducer, op, operands.typeOf(0));
    return x;
  }
}
