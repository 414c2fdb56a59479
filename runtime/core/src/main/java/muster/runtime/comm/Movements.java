package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import muster.runtime.collective.AllGather;
import muster.runtime.collective.AllToAll;
import muster.runtime.collective.Barrier;
import muster.runtime.collective.Blocks;
import muster.runtime.collective.Broadcast;
import muster.runtime.collective.Exchange;
import muster.runtime.collective.Star;
import muster.runtime.data.ElementType;
import muster.runtime.data.Region;
import org.jspecify.annotations.Nullable;

/**
 * A communicator's collectives that move data without changing it. A null buffer for a rank's own
 * share means that the share is in place. Arguments that only the root needs are not looked at
 * elsewhere.
 */
public final class Movements {
  private final Communicator comm;
  private final Workspace workspace;

  Movements(Workspace workspace, Communicator comm) {
    this.comm = comm;
    this.workspace = workspace;
  }

  public void barrier() {
    Barrier.run(comm.begin(CollectiveKind.BARRIER));
  }

  public void broadcast(@Nullable Object buffer, int count, ElementType type, int root) {
    long bytes = type.bytes(count);
    Region region = workspace.regionOf(buffer);
    boolean isRoot = comm.isRoot(root);
    MemorySegment data = isRoot ? region.read(type, bytes) : region.write(type, bytes);
    Broadcast.run(comm.begin(CollectiveKind.BROADCAST), data, bytes, root);
    if (!isRoot) region.commit(data, bytes);
  }

  /** The shares of a buffer that is received into. Valid until the next such call. */
  public Blocks receiving(int count, ElementType type) {
    return workspace.scratch().receiveBlocks.equal(comm.size(), count, type);
  }

  public Blocks receiving(int @Nullable [] counts, int @Nullable [] offsets, ElementType type) {
    return workspace.scratch().receiveBlocks.varying(comm.size(), counts, offsets, type);
  }

  /** The shares of a buffer that is sent from. Valid until the next such call. */
  public Blocks sending(int count, ElementType type) {
    return workspace.scratch().sendBlocks.equal(comm.size(), count, type);
  }

  public Blocks sending(int @Nullable [] counts, int @Nullable [] offsets, ElementType type) {
    return workspace.scratch().sendBlocks.varying(comm.size(), counts, offsets, type);
  }

  /** A gather, on a rank other than the root. */
  public void gatherTo(int root, @Nullable Object send, int count, ElementType type) {
    long bytes = type.bytes(count);
    Star.sendToRoot(
        comm.begin(CollectiveKind.GATHER), workspace.regionOf(send).read(type, bytes), bytes, root);
  }

  /** A gather, on the root. */
  public void gather(
      @Nullable Object send, int count, ElementType type, @Nullable Object receive, Blocks blocks) {
    Exchange x = comm.begin(CollectiveKind.GATHER);
    Region target = workspace.regionOf(receive);
    MemorySegment out = withOwnShare(x, send, count, type, target, blocks);
    Star.gatherFromOthers(x, out, blocks);
    target.commit(out, blocks.span());
  }

  public void allGather(
      @Nullable Object send, int count, ElementType type, @Nullable Object receive, Blocks blocks) {
    Exchange x = comm.begin(CollectiveKind.ALL_GATHER);
    Region target = workspace.regionOf(receive);
    MemorySegment out = withOwnShare(x, send, count, type, target, blocks);
    AllGather.run(x, out, blocks);
    target.commit(out, blocks.span());
  }

  private MemorySegment withOwnShare(
      Exchange x,
      @Nullable Object send,
      int count,
      ElementType type,
      Region target,
      Blocks blocks) {
    MemorySegment out = target.write(blocks.type(), blocks.span());
    if (send != null) {
      long bytes = type.bytes(count);
      MemorySegment in = workspace.regionOf(send).read(type, bytes);
      x.keep(in, 0, bytes, out, blocks.offset(comm.rank()), blocks.bytes(comm.rank()));
    }
    return out;
  }

  /** A scatter, on a rank other than the root. */
  public void scatterFrom(int root, @Nullable Object receive, int count, ElementType type) {
    long bytes = type.bytes(count);
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(type, bytes);
    Star.receiveFromRoot(comm.begin(CollectiveKind.SCATTER), out, bytes, root);
    target.commit(out, bytes);
  }

  /** A scatter, on the root. */
  public void scatter(
      @Nullable Object send, Blocks blocks, @Nullable Object receive, int count, ElementType type) {
    Exchange x = comm.begin(CollectiveKind.SCATTER);
    MemorySegment in = workspace.regionOf(send).read(blocks.type(), blocks.span());
    long bytes = receive == null ? 0 : type.bytes(count);
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(type, bytes);
    Star.scatterToOthers(x, in, blocks);
    if (receive == null) return;
    x.keep(in, blocks.offset(comm.rank()), blocks.bytes(comm.rank()), out, 0, bytes);
    target.commit(out, bytes);
  }

  public void allToAll(
      @Nullable Object send, Blocks sent, @Nullable Object receive, Blocks received) {
    Region target = workspace.regionOf(receive);
    MemorySegment out = target.write(received.type(), received.span());
    MemorySegment in =
        workspace.regionOf(send).readApart(sent.type(), sent.span(), target, received.span());
    AllToAll.run(comm.begin(CollectiveKind.ALL_TO_ALL), in, sent, out, received);
    target.commit(out, received.span());
  }
}
