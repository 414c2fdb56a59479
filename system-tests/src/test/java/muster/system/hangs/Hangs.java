package muster.system.hangs;

import java.util.stream.IntStream;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/** A program of three ranks that hangs, or only seems to, in the way that its argument names. */
public final class Hangs {
  private static final Intracomm WORLD = MPI.COMM_WORLD;

  /** Well past the time in which a deadlock is reported. */
  private static final int SLOW_MILLIS = 4000;

  private static final int[] ONE = new int[1];

  private Hangs() {}

  public static void main(String[] args) throws Exception {
    MPI.InitThread(args, args[0].endsWith("thread") ? MPI.THREAD_MULTIPLE : MPI.THREAD_SINGLE);
    int rank = WORLD.getRank();
    switch (args[0]) {
      case "cycle" -> cycle(rank);
      case "tag" -> wrongTag(rank);
      case "collectives" -> unlikeCollectives(rank);
      case "finished" -> receiveOnRankZero(rank, 2);
      case "any" ->
          Request.waitAny(
              new Request[] {WORLD.iRecv(MPI.newIntBuffer(1), 1, MPI.INT, MPI.ANY_SOURCE, 0)});
      case "slow" -> slow(rank);
      case "thread" -> lateThread(rank, Thread.ofPlatform());
      default -> lateThread(rank, Thread.ofVirtual());
    }
    MPI.Finalize();
  }

  /** Rank 2 stays busy, and the others have a pool of idle workers. */
  private static void cycle(int rank) throws MPIException, InterruptedException {
    int[] large = IntStream.range(0, 1_000_000).parallel().toArray();
    if (rank == 2) Thread.sleep(Long.MAX_VALUE);
    WORLD.send(large, large.length, MPI.INT, 1 - rank, 0);
  }

  private static void wrongTag(int rank) throws MPIException {
    if (rank == 1) WORLD.send(ONE, 1, MPI.INT, 0, 8);
    receiveOnRankZero(rank, 1);
  }

  private static void unlikeCollectives(int rank) throws MPIException {
    if (rank == 1) {
      WORLD.barrier();
    } else {
      WORLD.allReduce(ONE, 1, MPI.INT, MPI.SUM);
    }
  }

  private static void slow(int rank) throws MPIException, InterruptedException {
    if (rank == 1) {
      Thread.sleep(SLOW_MILLIS);
      WORLD.send(ONE, 1, MPI.INT, 0, 7);
    }
    receiveOnRankZero(rank, MPI.ANY_SOURCE);
  }

  /** Every main thread is blocked, on another that is blocked too. */
  private static void lateThread(int rank, Thread.Builder kind) throws MPIException {
    if (rank == 1) {
      kind.start(() -> {
        try {
          slow(rank);
        } catch (MPIException | InterruptedException e) {
          throw new IllegalStateException(e);
        }
      });
      WORLD.recv(ONE, 1, MPI.INT, 0, 0);
    }
    receiveOnRankZero(rank, 1);
    if (rank == 0) WORLD.send(ONE, 1, MPI.INT, 1, 0);
  }

  private static void receiveOnRankZero(int rank, int from) throws MPIException {
    if (rank == 0) WORLD.recv(ONE, 1, MPI.INT, from, 7);
  }
}
