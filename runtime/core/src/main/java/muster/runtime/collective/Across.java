package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * The collectives of an intercommunicator. Each is an ordinary one within a group, joined to the
 * other group by one message between their ranks 0, or between a root and a rank 0. Only varying
 * gathers and scatters, and all-to-alls, go from rank to rank.
 */
public final class Across {
  private Across() {}

  public static void barrier(Exchange x) {
    TreeBarrier.arrive(x);
    swap(x, MemorySegment.NULL, 0, MemorySegment.NULL, 0);
    TreeBarrier.release(x);
  }

  /** For the group that the root is not in. */
  public static void broadcastFrom(Exchange x, int root, MemorySegment out, long bytes) {
    receiveAtZero(x, root, out, bytes);
    Collectives.broadcast(x, out, 0, bytes, 0);
  }

  /** For the group that the root is not in. */
  public static void gatherTo(Exchange x, int root, MemorySegment in, long share) {
    Shares shares = x.shares(Room.ACROSS).equal(x.size(), share, 0);
    MemorySegment all = x.room(Room.ACROSS, x.rank() == 0 ? shares.total() : 0);
    if (x.rank() == 0) x.copy(in, 0, all, 0, share);
    Collectives.gather(x, in, 0, all, shares, 0);
    sendFromZero(x, root, all, shares.total());
  }

  /** For the group that the root is not in. */
  public static void scatterFrom(Exchange x, int root, MemorySegment out, long share) {
    Shares shares = x.shares(Room.ACROSS).equal(x.size(), share, 0);
    MemorySegment all = x.room(Room.ACROSS, x.rank() == 0 ? shares.total() : 0);
    receiveAtZero(x, root, all, shares.total());
    Collectives.deal(x, all, shares, out);
  }

  /** A rank knows only the other group's lengths, so each share goes straight to rank 0 there. */
  public static void allGather(
      Exchange x, MemorySegment in, long bytes, MemorySegment out, Shares shares) {
    Team own = x.team();
    int remotes = x.across().size();
    MemorySegment all = out;
    Shares packed = shares;
    if (!shares.arePacked()) {
      all = x.room(Room.ACROSS, shares.total());
      packed = x.shares(Room.ACROSS).varying(remotes, 0);
      for (int rank = 0; rank < remotes; rank++) packed.add(shares.bytes(rank));
    }
    x.send(0, in, 0, bytes);
    if (own.rank == 0) Direct.gather(x, all, packed);
    x.await();
    Collectives.broadcast(x.among(own), all, 0, shares.total(), 0);
    for (int rank = 0; rank < remotes; rank++) {
      x.copy(all, packed.offset(rank), out, shares.offset(rank), shares.bytes(rank));
    }
  }

  /** Both groups go round a circle as long as the larger, so that their windows agree. */
  public static void allToAll(
      Exchange x, MemorySegment in, Shares sent, MemorySegment out, Shares received) {
    Team own = x.team();
    int circle = Math.max(own.jobRanks.length, x.across().size());
    for (int distance = 0; distance < circle; distance++) {
      int to = (own.rank + distance) % circle;
      int from = (own.rank - distance + circle) % circle;
      if (to < x.size()) x.send(to, in, sent.offset(to), sent.bytes(to));
      if (from < x.size()) x.receive(from, out, received.offset(from), received.bytes(from));
      if ((distance + 1) % Exchange.WINDOW == 0) x.await();
    }
    x.among(own).await();
  }

  /** For the group that the root is not in. */
  public static void reduceTo(Exchange x, int root, MemorySegment in, long bytes) {
    sendFromZero(x, root, reduceAtZero(x, in, bytes), bytes);
  }

  public static void allReduce(Exchange x, MemorySegment in, MemorySegment out, long bytes) {
    swap(x, reduceAtZero(x, in, bytes), bytes, out, bytes);
    Collectives.broadcast(x, out, 0, bytes, 0);
  }

  /** The shares are those of this group, and add up to the same as the other's. */
  public static void reduceScatter(Exchange x, MemorySegment in, Shares shares, MemorySegment out) {
    long bytes = shares.total();
    MemorySegment theirs = x.room(Room.WHOLE, x.rank() == 0 ? bytes : 0);
    swap(x, reduceAtZero(x, in, bytes), bytes, theirs, bytes);
    Collectives.deal(x, theirs, shares, out);
  }

  private static MemorySegment reduceAtZero(Exchange x, MemorySegment in, long bytes) {
    MemorySegment sum = x.room(Room.ACROSS, x.rank() == 0 ? bytes : 0);
    Collectives.reduce(x, in, sum, bytes, 0);
    return sum;
  }

  private static void swap(
      Exchange x, MemorySegment in, long inBytes, MemorySegment out, long outBytes) {
    Team own = x.team();
    if (own.rank != 0) return;
    x.across().send(0, in, 0, inBytes);
    Direct.receive(x, 0, out, 0, outBytes);
    x.among(own);
  }

  private static void sendFromZero(Exchange x, int root, MemorySegment in, long bytes) {
    Team own = x.team();
    if (own.rank == 0) Direct.send(x.across(), root, in, 0, bytes);
    x.among(own);
  }

  private static void receiveAtZero(Exchange x, int root, MemorySegment out, long bytes) {
    Team own = x.team();
    if (own.rank == 0) Direct.receive(x.across(), root, out, 0, bytes);
    x.among(own);
  }
}
