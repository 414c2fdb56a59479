package muster.runtime.comm;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.RawText;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.TypeMap;
import muster.runtime.group.ProcessGroup;
import org.jspecify.annotations.Nullable;

/** Joins two groups in an intercommunicator, through a line that only their leaders have. */
public final class Bridge {
  /** Gives the other leader a note, and returns the one that it gave. */
  public interface Line extends UnaryOperator<byte[]> {}

  private final Communicator local;
  private final Workspace workspace;
  private final int leader;
  private final Line line;

  /** Only the leader's line is used. If it fails, all the group's ranks do. */
  public Bridge(Communicator local, int leader, Line line) {
    local.checkIntra();
    this.local = local;
    this.leader = MpiError.checkRank("leader", leader, local.size());
    this.line = line;
    workspace = local.workspace();
  }

  /** A line of messages, to a rank of a communicator that has both leaders. */
  public static Line over(@Nullable Communicator comm, int otherLeader, int tag) {
    return note -> {
      if (comm == null) throw new MpiError(Kind.COMM, "the leaders' communicator is null");
      int size = comm.isInter() ? comm.remoteGroup().size() : comm.size();
      MpiError.checkRank("remote leader", otherLeader, size);
      byte[] length = ByteBuffer.allocate(Integer.BYTES).putInt(note.length).array();
      byte[] theirs = trade(comm, otherLeader, tag, length, Integer.BYTES);
      return trade(comm, otherLeader, tag, note, ByteBuffer.wrap(theirs).getInt());
    };
  }

  private static byte[] trade(Communicator comm, int other, int tag, byte[] out, int length) {
    byte[] in = new byte[length];
    TypeMap type = TypeMap.BYTE;
    comm.messages()
        .sendAndReceive(out, 0, out.length, type, other, tag, in, 0, length, type, other, tag);
    return in;
  }

  public Communicator build() {
    Relations relations = workspace.relations;
    ProcessGroup group = local.group();
    boolean atHome = !relations.hasGuests(group);
    FieldWriter ours = new FieldWriter().flag(atHome).wide(relations.world());
    FieldReader theirs = new FieldReader(across(ours.numbers(peersOf(group)).toBytes()));
    // Within one world no contacts are needed, and so no rank has to listen for guests.
    boolean oneWorld = theirs.flag() && atHome && theirs.wide() == relations.world();
    int[] peers =
        oneWorld
            ? theirs.numbers().stream().mapToInt(Integer::intValue).toArray()
            : relations.admit(across(fromAll(relations.ownContact())));
    ProcessGroup remote = new ProcessGroup(peers, group.peer(group.rank()));
    if (group.intersection(remote).size() > 0) {
      throw new MpiError(Kind.COMM, "the two groups have a process in common");
    }
    boolean isFirst = relations.idOf(group.peer(0)) < relations.idOf(remote.peer(0));
    Shape shape = new Shape(group, remote, isFirst, null);
    // Nobody leaves the first round before all have been introduced, so nobody calls a stranger.
    Agreement agreement = new Agreement(workspace.contexts, shape.communicators());
    while (!agreement.isSettled()) agreement.hear(highestOfBoth(agreement.bid()));
    Communicator joined = new Communicator(workspace, shape, agreement.context());
    // Connects the two sides, so that each notices if the other dies.
    if (!oneWorld) joined.whole().movements().barrier();
    return joined;
  }

  private static List<Integer> peersOf(ProcessGroup group) {
    return IntStream.range(0, group.size()).map(group::peer).boxed().toList();
  }

  private long highestOfBoth(long own) {
    long[] highest = {own};
    local.reductions().allReduce(null, highest, 1, TypeMap.LONG, BuiltIn.MAX);
    byte[] theirs = across(new FieldWriter().wide(highest[0]).toBytes());
    return Math.max(highest[0], new FieldReader(theirs).wide());
  }

  /** Every rank's bytes, one after another. */
  private byte[] fromAll(byte[] own) {
    Movements moves = local.movements();
    int[] lengths = new int[local.size()];
    moves.allGather(
        new int[] {own.length}, 1, TypeMap.INT, lengths, moves.receiving(1, TypeMap.INT));
    int[] offsets = new int[lengths.length + 1];
    for (int i = 0; i < lengths.length; i++) offsets[i + 1] = offsets[i] + lengths[i];
    byte[] all = new byte[offsets[lengths.length]];
    moves.allGather(
        own, own.length, TypeMap.BYTE, all, moves.receiving(lengths, offsets, TypeMap.BYTE));
    return all;
  }

  /** Trades the leader's note for the other leader's, which every rank gets. */
  private byte[] across(byte[] note) {
    return fromLeader(() -> line.apply(note));
  }

  /** What only the leader works out. If that fails, every rank gets the error. */
  private byte[] fromLeader(Supplier<byte[]> work) {
    byte[] result = {};
    int[] errorAndLength = new int[2];
    if (local.rank() == leader) {
      try {
        result = work.get();
      } catch (MpiError e) {
        errorAndLength[0] = e.kind().code();
        result = RawText.encode(String.valueOf(e.getMessage()));
      }
      errorAndLength[1] = result.length;
    }
    local.movements().broadcast(errorAndLength, 2, TypeMap.INT, leader);
    if (local.rank() != leader) result = new byte[errorAndLength[1]];
    local.movements().broadcast(result, result.length, TypeMap.BYTE, leader);
    if (errorAndLength[0] == 0) return result;
    throw new MpiError(Kind.of(errorAndLength[0]), RawText.decode(result));
  }
}
