package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import java.util.function.Function;
import muster.runtime.MpiError;
import muster.runtime.collective.Across;
import muster.runtime.collective.CollectiveKind;
import muster.runtime.collective.Collectives;
import muster.runtime.collective.Direct;
import muster.runtime.collective.Exchange;
import muster.runtime.collective.Neighbourhood;
import muster.runtime.collective.Room;
import muster.runtime.collective.Shares;
import muster.runtime.comm.Blocks.Names;
import muster.runtime.comm.CollectiveCalls.Role;
import muster.runtime.data.TypeMap;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/**
 * A communicator's collectives that move data without changing it. Each returns null, or in the
 * {@link #nonBlocking} form its request. A null buffer for a rank's own share means that the share
 * is in place. Arguments that only the root needs are not looked at elsewhere.
 */
public final class Movements {
  /** What the root itself gives as the root, on an intercommunicator. */
  public static final int ROOT = -4;

  private final CollectiveCalls calls;
  private final Communicator comm;
  private final boolean blocks;

  Movements(CollectiveCalls calls, boolean blocks) {
    this.calls = calls;
    this.blocks = blocks;
    comm = calls.comm;
  }

  public Movements nonBlocking() {
    return new Movements(calls, false);
  }

  /** The shares of the buffer that the next call sends from. */
  public Blocks sending(int count, @Nullable TypeMap type) {
    return calls.workspace.scratch().sent.equal(Names.SENT, count, type);
  }

  public Blocks sending(int @Nullable [] counts, int @Nullable [] offsets, @Nullable TypeMap type) {
    return calls.workspace.scratch().sent.varying(Names.SENT, counts, offsets, type);
  }

  /** With a type for each share, and offsets in bytes. */
  public <T> Blocks sendingEach(
      int @Nullable [] counts,
      int @Nullable [] offsets,
      @Nullable T @Nullable [] types,
      Function<@Nullable T, @Nullable TypeMap> mapOf) {
    return calls.workspace.scratch().sent.typed(Names.SENT, counts, offsets, types, mapOf);
  }

  /** The shares of the buffer that the next call receives into. */
  public Blocks receiving(int count, @Nullable TypeMap type) {
    return calls.workspace.scratch().received.equal(Names.RECEIVED, count, type);
  }

  public Blocks receiving(
      int @Nullable [] counts, int @Nullable [] offsets, @Nullable TypeMap type) {
    return calls.workspace.scratch().received.varying(Names.RECEIVED, counts, offsets, type);
  }

  /** With a type for each share, and offsets in bytes. */
  public <T> Blocks receivingEach(
      int @Nullable [] counts,
      int @Nullable [] offsets,
      @Nullable T @Nullable [] types,
      Function<@Nullable T, @Nullable TypeMap> mapOf) {
    return calls.workspace.scratch().received.typed(Names.RECEIVED, counts, offsets, types, mapOf);
  }

  public @Nullable Pending barrier() {
    Exchange x = calls.begin(CollectiveKind.BARRIER, blocks);
    if (comm.isInter()) {
      Across.barrier(x);
    } else {
      Collectives.barrier(x);
    }
    return calls.end(x);
  }

  public @Nullable Pending broadcast(
      @Nullable Object buffer, int count, @Nullable TypeMap type, int root) {
    Role role = calls.role(root);
    Exchange x = calls.begin(CollectiveKind.BROADCAST, blocks);
    if (role == Role.NONE) return calls.end(x);
    Blocks data = calls.workspace.scratch().received.equal(Names.ONLY, count, type);
    MemorySegment memory = role == Role.ROOT ? data.read(x, buffer, 1) : data.write(x, buffer, 1);
    long bytes = data.shares().total();
    if (!comm.isInter()) {
      Collectives.broadcast(x, memory, 0, bytes, root);
    } else if (role == Role.ROOT) {
      Direct.send(x.across(), 0, memory, 0, bytes);
    } else {
      Across.broadcastFrom(x, root, memory, bytes);
    }
    if (role == Role.MEMBER) data.commit(x, memory);
    return calls.end(x);
  }

  /** In place: the root's buffer has room for all shares, and already holds its own. */
  public @Nullable Pending gather(
      @Nullable Object buffer, int count, @Nullable TypeMap type, int root) {
    Object own = calls.role(root) == Role.ROOT ? null : buffer;
    return gather(own, count, type, buffer, receiving(count, type), root);
  }

  public @Nullable Pending gather(
      @Nullable Object send,
      int count,
      @Nullable TypeMap type,
      @Nullable Object receive,
      Blocks received,
      int root) {
    Role role = calls.role(root);
    Exchange x = calls.begin(CollectiveKind.GATHER, blocks);
    if (role == Role.ROOT) {
      MemorySegment out = received.write(x, receive, calls.peers());
      if (!comm.isInter()) putOwnShare(x, send, sending(count, type), out, received);
      if (!received.areEqual()) {
        Direct.gather(comm.isInter() ? x.across() : x, out, received.shares());
      } else if (comm.isInter()) {
        Direct.receive(x.across(), 0, out, 0, received.shares().total());
      } else {
        Collectives.gather(x, out, received.shares().offset(root), out, received.shares(), root);
      }
      received.commit(x, out);
    } else if (role == Role.MEMBER) {
      Blocks sent = sending(count, type);
      MemorySegment in = sent.read(x, send, 1);
      long bytes = sent.shares().total();
      if (!received.areEqual()) {
        Direct.send(comm.isInter() ? x.across() : x, root, in, 0, bytes);
      } else if (comm.isInter()) {
        Across.gatherTo(x, root, in, bytes);
      } else {
        Collectives.gather(x, in, 0, MemorySegment.NULL, likeOwn(x, bytes), root);
      }
    }
    return calls.end(x);
  }

  /** In place: the root's buffer holds all shares, and its own stays where it is. */
  public @Nullable Pending scatter(
      @Nullable Object buffer, int count, @Nullable TypeMap type, int root) {
    Object own = calls.role(root) == Role.ROOT ? null : buffer;
    return scatter(buffer, sending(count, type), own, count, type, root);
  }

  public @Nullable Pending scatter(
      @Nullable Object send,
      Blocks sent,
      @Nullable Object receive,
      int count,
      @Nullable TypeMap type,
      int root) {
    Role role = calls.role(root);
    Exchange x = calls.begin(CollectiveKind.SCATTER, blocks);
    if (role == Role.ROOT) {
      scatterAsRoot(x, send, sent, comm.isInter() ? null : receive, receiving(count, type));
    } else if (role == Role.MEMBER) {
      Blocks received = receiving(count, type);
      MemorySegment out = received.write(x, receive, 1);
      long bytes = received.shares().total();
      if (!sent.areEqual()) {
        Direct.receive(comm.isInter() ? x.across() : x, root, out, 0, bytes);
      } else if (comm.isInter()) {
        Across.scatterFrom(x, root, out, bytes);
      } else {
        Collectives.scatter(x, MemorySegment.NULL, likeOwn(x, bytes), out, 0, root);
      }
      received.commit(x, out);
    }
    return calls.end(x);
  }

  private void scatterAsRoot(
      Exchange x, @Nullable Object send, Blocks sent, @Nullable Object receive, Blocks received) {
    MemorySegment in = sent.read(x, send, calls.peers());
    MemorySegment out = receive == null ? MemorySegment.NULL : received.write(x, receive, 1);
    Shares shares = sent.shares();
    int own = comm.rank();
    if (!sent.areEqual()) {
      Direct.scatter(comm.isInter() ? x.across() : x, in, shares);
    } else if (comm.isInter()) {
      Direct.send(x.across(), 0, in, 0, shares.total());
    } else {
      Collectives.scatter(x, in, shares, out, 0, own);
    }
    if (receive == null) return;
    x.keep(in, shares.offset(own), shares.bytes(own), out, 0, received.shares().total());
    received.commit(x, out);
  }

  public @Nullable Pending allGather(
      @Nullable Object send,
      int count,
      @Nullable TypeMap type,
      @Nullable Object receive,
      Blocks received) {
    Exchange x = calls.begin(CollectiveKind.ALL_GATHER, blocks);
    MemorySegment out = received.write(x, receive, calls.peers());
    Blocks sent = sending(count, type);
    if (comm.isInter()) {
      if (send == null && type == null) {
        throw new MpiError(MpiError.Kind.ARG, "an intercommunicator has no call in place");
      }
      MemorySegment in = sent.readApart(x, send, 1, received);
      Across.allGather(x, in, sent.shares().total(), out, received.shares());
    } else {
      putOwnShare(x, send, sent, out, received);
      Collectives.allGather(x, out, received.shares());
    }
    received.commit(x, out);
    return calls.end(x);
  }

  public @Nullable Pending allToAll(
      @Nullable Object send, Blocks sent, @Nullable Object receive, Blocks received) {
    Exchange x = calls.begin(CollectiveKind.ALL_TO_ALL, blocks);
    MemorySegment out = received.write(x, receive, calls.peers());
    MemorySegment in = sent.readApart(x, send, calls.peers(), received);
    if (comm.isInter()) {
      Across.allToAll(x, in, sent.shares(), out, received.shares());
    } else {
      Collectives.allToAll(x, in, sent.shares(), out, received.shares());
    }
    received.commit(x, out);
    return calls.end(x);
  }

  public @Nullable Pending neighbourAllGather(
      @Nullable Object send,
      int count,
      @Nullable TypeMap type,
      @Nullable Object receive,
      Blocks received) {
    return neighbours(send, sending(count, type), true, receive, received);
  }

  public @Nullable Pending neighbourAllToAll(
      @Nullable Object send, Blocks sent, @Nullable Object receive, Blocks received) {
    return neighbours(send, sent, false, receive, received);
  }

  private @Nullable Pending neighbours(
      @Nullable Object send,
      Blocks sent,
      boolean isOneShare,
      @Nullable Object receive,
      Blocks received) {
    Topology topology = comm.topology();
    if (topology == null) {
      throw new MpiError(
          MpiError.Kind.TOPOLOGY,
          "the communicator has no topology: use one from createCart or createGraph");
    }
    int[] sources = topology.sources();
    int edges = topology.destinations().length;
    Exchange x = calls.begin(CollectiveKind.NEIGHBOURS, blocks);
    MemorySegment out = received.write(x, receive, sources.length);
    MemorySegment in = sent.readApart(x, send, isOneShare ? Math.min(1, edges) : edges, received);
    Shares shares = sent.shares();
    if (isOneShare) {
      shares = x.shares(Room.WHOLE).varying(edges, 0);
      for (int edge = 0; edge < edges; edge++) shares.add(0, sent.shares().total());
    }
    for (int edge = 0; edge < sources.length; edge++) {
      if (sources[edge] == PointToPoint.PROC_NULL) received.fill(out, edge);
    }
    Neighbourhood.run(x, topology, in, shares, out, received.shares());
    received.commit(x, out);
    return calls.end(x);
  }

  private void putOwnShare(
      Exchange x, @Nullable Object send, Blocks sent, MemorySegment out, Blocks received) {
    int own = comm.rank();
    if (send == null) {
      received.fill(out, own);
      return;
    }
    MemorySegment in = sent.read(x, send, 1);
    Shares shares = received.shares();
    x.keep(in, 0, sent.shares().total(), out, shares.offset(own), shares.bytes(own));
  }

  private Shares likeOwn(Exchange x, long bytes) {
    return x.shares(Room.WHOLE).equal(comm.size(), bytes, 0);
  }
}
