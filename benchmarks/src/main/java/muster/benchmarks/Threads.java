package muster.benchmarks;

import java.util.ArrayList;
import java.util.List;
import mpi.Comm;
import mpi.MPI;
import mpi.MPIException;

/**
 * Times ping-pongs under THREAD_MULTIPLE, each thread with a tag of its own, as the time for one
 * message of all the threads' messages. threads.c is its twin.
 */
public final class Threads {
  private static final Comm WORLD = MPI.COMM_WORLD;
  private static final int ROUNDS = 2000;
  private static final int BLOCKED = 5000;
  private static final int RELEASE_TAG = 1000;

  private Threads() {}

  public static void main(String[] args) throws MPIException {
    MPI.InitThread(args, MPI.THREAD_MULTIPLE);
    for (int threads = 1; threads <= 16; threads *= 4) {
      measure("threads-" + threads, Thread.ofPlatform(), threads);
      measure("threads-" + threads + "/virtual", Thread.ofVirtual(), threads);
    }
    int rank = WORLD.getRank();
    List<Thread> blocked = new ArrayList<>();
    for (int i = 0; i < BLOCKED; i++) {
      blocked.add(start(Thread.ofVirtual(), () -> WORLD.recv(null, 0, MPI.INT, rank, RELEASE_TAG)));
    }
    measure("threads-1/5000-blocked", Thread.ofPlatform(), 1);
    for (int i = 0; i < BLOCKED; i++) WORLD.send(null, 0, MPI.INT, rank, RELEASE_TAG);
    join(blocked);
    MPI.Finalize();
  }

  private static void measure(String name, Thread.Builder kind, int threads) throws MPIException {
    Timing.Step step =
        () -> {
          List<Thread> all = new ArrayList<>();
          for (int i = 0; i < threads; i++) {
            int tag = i;
            all.add(start(kind, () -> pingpong(tag, ROUNDS / threads)));
          }
          join(all);
        };
    Timing.measure(name, Long.BYTES, step, 2 * ROUNDS);
  }

  private static void pingpong(int tag, int rounds) throws MPIException {
    int rank = WORLD.getRank();
    long[] value = {0};
    for (int i = 0; i < rounds && rank < 2; i++) {
      if (rank == 0) WORLD.send(value, 1, MPI.LONG, 1, tag);
      WORLD.recv(value, 1, MPI.LONG, 1 - rank, tag);
      value[0] += rank;
      if (rank == 1) WORLD.send(value, 1, MPI.LONG, 0, tag);
    }
    if (rank < 2 && value[0] != rounds) WORLD.abort(1);
  }

  private static Thread start(Thread.Builder kind, Timing.Step work) {
    return kind.start(() -> {
      try {
        work.run();
      } catch (MPIException e) {
        throw new IllegalStateException(e);
      }
    });
  }

  private static void join(List<Thread> threads) {
    try {
      for (Thread thread : threads) thread.join();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
