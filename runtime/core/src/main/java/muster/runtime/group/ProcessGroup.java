package muster.runtime.group;

import java.util.Arrays;
import java.util.BitSet;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.PointToPoint;
import muster.runtime.message.Members;

/** An ordered set of processes, which need not include this one. Immutable. */
public final class ProcessGroup {
  private static final int NOBODY = -1;

  public static final ProcessGroup EMPTY = new ProcessGroup(new int[0], NOBODY);

  private final int[] peers;

  /** This process, as a peer. */
  private final int self;

  private final Members members;
  private final int highest;

  public ProcessGroup(int[] peers, int self) {
    this.peers = peers;
    this.self = self;
    int rank = Communicator.UNDEFINED;
    int most = NOBODY;
    for (int i = 0; i < peers.length; i++) {
      if (peers[i] == self) rank = i;
      most = Math.max(most, peers[i]);
    }
    highest = most;
    members = new Members(peers, rank);
  }

  public Members members() {
    return members;
  }

  public int size() {
    return peers.length;
  }

  /** This process's rank, or UNDEFINED. */
  public int rank() {
    return members.rank();
  }

  /** The number by which the messenger knows a member. */
  public int peer(int rank) {
    return peers[checked(rank)];
  }

  /** A peer's rank here, or UNDEFINED. */
  public int rankOf(int peer) {
    if (peer > highest) return Communicator.UNDEFINED;
    int rank = members.rankOf(peer);
    return peers[rank] == peer ? rank : Communicator.UNDEFINED;
  }

  public int highestPeer() {
    return highest;
  }

  public boolean contains(int peer) {
    return rankOf(peer) != Communicator.UNDEFINED;
  }

  /** The ranks in another group of these ranks here. */
  public int[] translate(int[] ranks, ProcessGroup to) {
    int[] translated = new int[MpiError.given(ranks, "ranks").length];
    for (int i = 0; i < ranks.length; i++) {
      translated[i] = ranks[i] == PointToPoint.PROC_NULL ? ranks[i] : to.rankOf(peer(ranks[i]));
    }
    return translated;
  }

  /** One of {@link Likeness}. */
  public int compare(ProcessGroup other) {
    if (Arrays.equals(peers, other.peers)) return Likeness.IDENT;
    return size() == other.size() && isWithin(other) ? Likeness.SIMILAR : Likeness.UNEQUAL;
  }

  public boolean isWithin(ProcessGroup other) {
    return filter(other, false).size() == 0;
  }

  public ProcessGroup union(ProcessGroup other) {
    int[] added = other.difference(this).peers;
    int[] all = Arrays.copyOf(peers, peers.length + added.length);
    System.arraycopy(added, 0, all, peers.length, added.length);
    return new ProcessGroup(all, Math.max(self, other.self));
  }

  public ProcessGroup intersection(ProcessGroup other) {
    return filter(other, true);
  }

  public ProcessGroup difference(ProcessGroup other) {
    return filter(other, false);
  }

  private ProcessGroup filter(ProcessGroup other, boolean keepCommon) {
    int[] kept = new int[peers.length];
    int count = 0;
    for (int peer : peers) {
      if (other.contains(peer) == keepCommon) kept[count++] = peer;
    }
    return new ProcessGroup(Arrays.copyOf(kept, count), self);
  }

  public ProcessGroup include(int[] ranks) {
    int[] chosen = new int[MpiError.given(ranks, "ranks").length];
    BitSet seen = new BitSet();
    for (int i = 0; i < ranks.length; i++) chosen[i] = peers[firstTime(ranks[i], seen)];
    return new ProcessGroup(chosen, self);
  }

  public ProcessGroup exclude(int[] ranks) {
    return difference(include(ranks));
  }

  /** The ranks that triples of first, last and stride stand for. */
  public int[] ranksIn(int[][] ranges) {
    int[] ranks = new int[size()];
    int count = 0;
    BitSet seen = new BitSet();
    for (int[] range : MpiError.given(ranges, "ranges")) {
      if (range == null || range.length < 3 || range[2] == 0) {
        throw new MpiError(
            Kind.ARG, "a range needs a first rank, a last, and a stride other than 0");
      }
      long steps = Math.floorDiv((long) range[1] - range[0], range[2]);
      if (steps < 0) {
        throw new MpiError(
            Kind.ARG, "the range " + Arrays.toString(range) + " strides away from its last rank");
      }
      for (int step = 0; step <= steps; step++) {
        int rank = firstTime(range[0] + step * range[2], seen);
        ranks[count++] = rank;
      }
    }
    return Arrays.copyOf(ranks, count);
  }

  private int firstTime(int rank, BitSet seen) {
    if (seen.get(checked(rank))) throw new MpiError(Kind.RANK, "rank " + rank + " is named twice");
    seen.set(rank);
    return rank;
  }

  private int checked(int rank) {
    return MpiError.checkRank("rank", rank, peers.length);
  }
}
