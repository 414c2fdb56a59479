package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * Each collective within the team of an exchange, by whichever algorithm {@link Selection} picks.
 * All of them leave the exchange with that team, and with no transfer under way.
 *
 * <p>Where ranks have shares, every rank gives the lengths of all. The share that a rank would send
 * to itself is the caller's to put in place, except in an all-to-all.
 */
public final class Collectives {
  private Collectives() {}

  public static void barrier(Exchange x) {
    switch (x.choose(CollectiveKind.BARRIER, 0)) {
      case HOSTS -> HostBarrier.run(x);
      case TREE -> TreeBarrier.run(x);
      default -> DisseminationBarrier.run(x);
    }
  }

  public static void broadcast(Exchange x, MemorySegment data, long at, long bytes, int root) {
    switch (x.choose(CollectiveKind.BROADCAST, bytes)) {
      case HOSTS -> HostBroadcast.run(x, data, at, bytes, root);
      case CHAIN -> PipelineBroadcast.run(x, data, at, bytes, root, 1);
      case BINARY -> PipelineBroadcast.run(x, data, at, bytes, root, 2);
      default -> TreeBroadcast.run(x, data, at, bytes, root);
    }
  }

  /** The shares are packed. */
  public static void gather(
      Exchange x, MemorySegment in, long inAt, MemorySegment out, Shares shares, int root) {
    switch (x.choose(CollectiveKind.GATHER, shares.mean())) {
      case HOSTS -> HostGather.run(x, in, inAt, out, shares, root);
      case TREE -> TreeGather.run(x, in, inAt, out, shares, root);
      default -> {
        if (x.rank() == root) {
          Direct.gather(x, out, shares);
        } else {
          Direct.send(x, root, in, inAt, shares.bytes(x.rank()));
        }
      }
    }
  }

  /** The shares are packed. */
  public static void scatter(
      Exchange x, MemorySegment in, Shares shares, MemorySegment out, long outAt, int root) {
    switch (x.choose(CollectiveKind.SCATTER, shares.mean())) {
      case HOSTS -> HostScatter.run(x, in, shares, out, outAt, root);
      case TREE -> TreeScatter.run(x, in, shares, out, outAt, root);
      default -> {
        if (x.rank() == root) {
          Direct.scatter(x, in, shares);
        } else {
          Direct.receive(x, root, out, outAt, shares.bytes(x.rank()));
        }
      }
    }
  }

  public static void allGather(Exchange x, MemorySegment data, Shares shares) {
    switch (x.choose(CollectiveKind.ALL_GATHER, shares.mean())) {
      case HOSTS -> HostAllGather.run(x, data, shares);
      case RING -> RingAllGather.run(x, data, shares);
      default -> DoublingAllGather.run(x, data, shares);
    }
  }

  /** With varying shares a rank knows only its own, so nobody can pass on those of others. */
  public static void allToAll(
      Exchange x, MemorySegment in, Shares sent, MemorySegment out, Shares received) {
    long share = sent.mean();
    boolean isRegular = sent.areEqual() && received.areEqual() && share == received.mean();
    switch (isRegular ? x.choose(CollectiveKind.ALL_TO_ALL, share) : Algorithm.DIRECT) {
      case HOSTS -> HostAllToAll.run(x, in, out, share);
      case BRUCK -> BruckAllToAll.run(x, in, out, share);
      default -> DirectAllToAll.run(x, in, sent, out, received);
    }
  }

  public static void reduce(Exchange x, MemorySegment in, MemorySegment out, long bytes, int root) {
    boolean byHost = x.choose(CollectiveKind.REDUCE, bytes) == Algorithm.HOSTS;
    for (long at = 0; at < bytes; at += x.pieceBytes()) {
      long piece = Math.min(x.pieceBytes(), bytes - at);
      if (byHost) {
        HostReduce.run(x, in, out, at, piece, root);
      } else {
        TreeReduce.run(x, in, at, out, at, piece, root);
      }
    }
  }

  public static void allReduce(
      Exchange x, MemorySegment in, MemorySegment out, long from, long bytes) {
    Algorithm algorithm = x.choose(CollectiveKind.ALL_REDUCE, bytes);
    for (long at = from; at < from + bytes; at += x.pieceBytes()) {
      long piece = Math.min(x.pieceBytes(), from + bytes - at);
      switch (algorithm) {
        case HOSTS -> HostAllReduce.run(x, in, out, at, piece);
        case TREE -> TreeAllReduce.run(x, in, out, at, piece);
        default -> ButterflyAllReduce.run(x, in, out, at, piece);
      }
    }
  }

  /** The shares are packed. The result goes to the start of out, which may be the input. */
  public static void reduceScatter(Exchange x, MemorySegment in, Shares shares, MemorySegment out) {
    switch (x.choose(CollectiveKind.REDUCE_SCATTER, shares.mean())) {
      case HOSTS -> HostReduceScatter.run(x, in, shares, out);
      case TREE -> TreeReduceScatter.run(x, in, shares, out);
      default -> PairwiseReduceScatter.run(x, in, shares, out);
    }
  }

  public static void scan(
      Exchange x, MemorySegment in, MemorySegment out, long bytes, boolean exclusive) {
    boolean byHost = x.choose(CollectiveKind.SCAN, bytes) == Algorithm.HOSTS;
    for (long at = 0; at < bytes; at += x.pieceBytes()) {
      long piece = Math.min(x.pieceBytes(), bytes - at);
      if (byHost) {
        HostScan.run(x, in, out, at, piece, exclusive);
      } else {
        DoublingScan.run(x, in, at, out, at, piece, exclusive);
      }
    }
  }

  /** A scatter that gives the root its share too, at the start of out like everyone's. */
  static void deal(Exchange x, MemorySegment in, Shares shares, MemorySegment out) {
    scatter(x, in, shares, out, 0, 0);
    if (x.rank() == 0) x.copy(in, shares.offset(0), out, 0, shares.bytes(0));
  }
}
