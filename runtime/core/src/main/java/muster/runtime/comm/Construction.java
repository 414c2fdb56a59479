package muster.runtime.comm;

import java.util.Arrays;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.data.TypeMap;
import muster.runtime.group.ProcessGroup;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/**
 * Makes communicators from one. Unless a method says otherwise, all its ranks, in both groups of an
 * intercommunicator, must call it. A rank that is in no new communicator gets null.
 */
public final class Construction {
  /** The kind of split that keeps together the ranks that can share memory. */
  public static final int SHARED = 0;

  private final Communicator parent;
  private final Workspace workspace;
  private final Shape shape;

  Construction(Communicator parent, Workspace workspace, Shape shape) {
    this.parent = parent;
    this.workspace = workspace;
    this.shape = shape;
  }

  /** With the same topology, attributes and hints. */
  public Communicator duplicate() {
    Communicator copy = new Communicator(workspace, shape, agree(shape.communicators()));
    copy.labels().copyFrom(parent.labels());
    return copy;
  }

  public Duplication duplicateLater() {
    Ballot ballot = ballot(new Agreement(workspace.contexts, shape.communicators()));
    Duplication duplication = new Duplication(workspace, shape, parent.labels(), ballot);
    duplication.start();
    return duplication;
  }

  /** The ranks of this one's colour, ordered by key. */
  public @Nullable Communicator split(int colour, int key) {
    if (colour < 0 && colour != Communicator.UNDEFINED) {
      throw new MpiError(Kind.ARG, "the colour " + colour + " is negative");
    }
    int[] choices = fromEach(colour, key);
    ProcessGroup remote = shape.remote();
    int localAt = remote == null || shape.isFirst() ? 0 : remote.size();
    ProcessGroup local = shape.local().include(chosen(choices, localAt, parent.size(), colour));
    if (remote != null) {
      remote =
          remote.include(chosen(choices, localAt == 0 ? parent.size() : 0, remote.size(), colour));
    }
    return make(new Shape(local, remote, shape.isFirst(), null));
  }

  private static int[] chosen(int[] choices, int first, int size, int colour) {
    if (colour == Communicator.UNDEFINED) return new int[0];
    long[] keyThenRank = new long[size];
    int count = 0;
    for (int rank = 0; rank < size; rank++) {
      int at = 2 * (first + rank);
      if (choices[at] == colour) {
        keyThenRank[count++] = (long) choices[at + 1] << Integer.SIZE | rank;
      }
    }
    Arrays.sort(keyThenRank, 0, count);
    int[] ranks = new int[count];
    for (int i = 0; i < count; i++) ranks[i] = (int) keyThenRank[i];
    return ranks;
  }

  /** For {@link #SHARED}, the ranks of this host. */
  public @Nullable Communicator splitByType(int type, int key) {
    if (type == Communicator.UNDEFINED) return split(type, key);
    if (type != SHARED) throw new MpiError(Kind.ARG, "there is no split type " + type);
    ProcessGroup all = parent.whole().group();
    String host = workspace.messenger.hostOf(all.peer(all.rank()));
    int lowest = 0;
    while (!workspace.messenger.hostOf(all.peer(lowest)).equals(host)) lowest++;
    return split(lowest, key);
  }

  /** Of a part of the local group. Ranks may name different groups, if those do not overlap. */
  public @Nullable Communicator create(ProcessGroup group) {
    checkWithin(group);
    if (!parent.isInter()) return make(new Shape(group));
    return split(group.rank() == Communicator.UNDEFINED ? Communicator.UNDEFINED : 0, group.rank());
  }

  /** As {@link #create}, but only the group's members take part. */
  public @Nullable Communicator createAmong(ProcessGroup group, int tag) {
    parent.checkIntra();
    checkWithin(group);
    if (tag < 0) throw new MpiError(Kind.TAG, "the tag " + tag + " is negative");
    if (group.rank() == Communicator.UNDEFINED) return null;
    Ballot ballot =
        new Ballot(
            workspace.messenger,
            group.members(),
            parent.context() + Contexts.FOR_GROUP_BALLOTS,
            tag,
            new Agreement(workspace.contexts, 1));
    return new Communicator(workspace, new Shape(group), ballot.await());
  }

  /** Of these ranks, in this order. */
  public @Nullable Communicator arrange(int[] ranks, @Nullable Topology topology) {
    parent.checkIntra();
    return make(new Shape(shape.local().include(ranks), null, true, topology));
  }

  /** Both groups of an intercommunicator; the one that says high comes last. */
  public Communicator merge(boolean high) {
    if (!parent.isInter()) throw new MpiError(Kind.COMM, "this is no intercommunicator");
    int[] highs = fromEach(high ? 1 : 0);
    boolean localFirst = highs[0] == highs[highs.length - 1] ? shape.isFirst() : !high;
    return new Communicator(workspace, new Shape(shape.both(localFirst)), agree(1));
  }

  private void checkWithin(ProcessGroup group) {
    if (!group.isWithin(shape.local())) {
      throw new MpiError(Kind.GROUP, "the group has members that are not in the communicator");
    }
  }

  private int[] fromEach(int... own) {
    Communicator whole = parent.whole();
    int[] all = new int[own.length * whole.size()];
    Movements moves = whole.movements();
    moves.allGather(own, own.length, TypeMap.INT, all, moves.receiving(own.length, TypeMap.INT));
    return all;
  }

  private @Nullable Communicator make(Shape made) {
    int context = agree(made.communicators());
    ProcessGroup remote = made.remote();
    if (made.local().rank() != Communicator.UNDEFINED && (remote == null || remote.size() > 0)) {
      return new Communicator(workspace, made, context);
    }
    workspace.contexts.release(context, made.communicators());
    return null;
  }

  private int agree(int count) {
    return ballot(new Agreement(workspace.contexts, count)).await();
  }

  private Ballot ballot(Agreement agreement) {
    return new Ballot(
        workspace.messenger,
        parent.whole().members(),
        parent.context() + Contexts.FOR_BALLOTS,
        parent.nextBallot(),
        agreement);
  }
}
