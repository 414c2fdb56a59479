package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import muster.runtime.collective.AllReduce;
import muster.runtime.collective.Blocks;
import muster.runtime.collective.Exchange;
import muster.runtime.collective.Reduce;
import muster.runtime.collective.ReduceScatter;
import muster.runtime.collective.Scan;
import muster.runtime.data.ElementType;
import muster.runtime.data.Operation;
import muster.runtime.data.Region;
import org.jspecify.annotations.Nullable;

/** A communicator's collectives that combine data. A null send buffer means in place. */
public final class Reductions {
  private final Communicator comm;
  private final Workspace workspace;

  Reductions(Workspace workspace, Communicator comm) {
    this.comm = comm;
    this.workspace = workspace;
  }

  public void reduce(
      @Nullable Object send,
      @Nullable Object receive,
      int count,
      ElementType type,
      Operation op,
      int root) {
    Exchange x = begin(CollectiveKind.REDUCE, op, type);
    long bytes = type.bytes(count);
    if (!comm.isRoot(root)) {
      MemorySegment in = workspace.regionOf(send == null ? receive : send).read(type, bytes);
      Reduce.run(x, in, MemorySegment.NULL, bytes, root);
      return;
    }
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(type, bytes);
    Reduce.run(x, input(send, type, bytes, target, out), out, bytes, root);
    target.commit(out, bytes);
  }

  public void allReduce(
      @Nullable Object send, @Nullable Object receive, int count, ElementType type, Operation op) {
    Exchange x = begin(CollectiveKind.ALL_REDUCE, op, type);
    long bytes = type.bytes(count);
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(type, bytes);
    AllReduce.run(x, input(send, type, bytes, target, out), out, bytes);
    target.commit(out, bytes);
  }

  public void scan(
      @Nullable Object send,
      @Nullable Object receive,
      int count,
      ElementType type,
      Operation op,
      boolean exclusive) {
    Exchange x = begin(CollectiveKind.SCAN, op, type);
    long bytes = type.bytes(count);
    // Rank 0 gets no result of an exclusive scan, so it need not bring a buffer for one.
    long resultBytes = exclusive && comm.rank() == 0 && send != null ? 0 : bytes;
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(type, resultBytes);
    Scan.run(x, input(send, type, bytes, target, out), out, bytes, exclusive);
    target.commit(out, resultBytes);
  }

  public void reduceScatter(
      @Nullable Object send,
      @Nullable Object receive,
      int @Nullable [] counts,
      ElementType type,
      Operation op) {
    reduceScatter(
        send, receive, workspace.scratch().sendBlocks.packed(comm.size(), counts, type), op);
  }

  public void reduceScatter(
      @Nullable Object send, @Nullable Object receive, int count, ElementType type, Operation op) {
    reduceScatter(
        send, receive, workspace.scratch().sendBlocks.equal(comm.size(), count, type), op);
  }

  private void reduceScatter(
      @Nullable Object send, @Nullable Object receive, Blocks blocks, Operation op) {
    Exchange x = begin(CollectiveKind.REDUCE_SCATTER, op, blocks.type());
    long ownBytes = blocks.bytes(comm.rank());
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(blocks.type(), send == null ? blocks.span() : ownBytes);
    ReduceScatter.run(x, input(send, blocks.type(), blocks.span(), target, out), blocks, out);
    target.commit(out, ownBytes);
  }

  /** Sets the second buffer to the first combined with it, on this rank alone. */
  public void reduceLocal(
      @Nullable Object left, @Nullable Object right, int count, ElementType type, Operation op) {
    Exchange x = begin(CollectiveKind.REDUCE, op, type);
    long bytes = type.bytes(count);
    Region target = workspace.regionOf(right);
    MemorySegment out = target.write(type, bytes);
    MemorySegment in = workspace.regionOf(left).readApart(type, bytes, target, bytes);
    x.reducer().combine(in, 0, out, 0, out, 0, bytes);
    target.commit(out, bytes);
  }

  private MemorySegment input(
      @Nullable Object send, ElementType type, long bytes, Region target, MemorySegment out) {
    return send == null ? out : workspace.regionOf(send).readApart(type, bytes, target, bytes);
  }

  private Exchange begin(CollectiveKind kind, Operation op, ElementType type) {
    return comm.begin(kind).reducing(op, type);
  }
}
