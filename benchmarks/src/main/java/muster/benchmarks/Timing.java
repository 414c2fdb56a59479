package muster.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import mpi.MPI;
import mpi.MPIException;

/** Times a step that all ranks take together. timing.h is its twin. */
final class Timing {
  private static final int SAMPLES = 9;

  interface Step {
    void run() throws MPIException;
  }

  private Timing() {}

  /**
   * Prints "name bytes microseconds", the median of nine samples, for one of a step's operations.
   */
  static void measure(String name, int bytes, Step step, int operations) throws MPIException {
    int repeats = 1;
    while (timed(step, repeats) < 0.02) repeats *= 2;
    for (double warm = 0; warm < 0.15; ) warm += timed(step, repeats);
    while (timed(step, repeats) < 0.02) repeats *= 2;
    double[] samples = new double[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) samples[i] = timed(step, repeats);
    Arrays.sort(samples);
    if (MPI.COMM_WORLD.getRank() == 0) {
      double micros = samples[SAMPLES / 2] * 1e6 / repeats / operations;
      System.out.printf(Locale.ROOT, "%s %d %.4f%n", name, bytes, micros);
    }
  }

  static void check(String name, double wanted, double got) {
    if (got != wanted) {
      throw new IllegalStateException(name + " delivered " + got + ", not " + wanted);
    }
  }

  private static double timed(Step step, int repeats) throws MPIException {
    MPI.COMM_WORLD.barrier();
    long start = System.nanoTime();
    for (int i = 0; i < repeats; i++) step.run();
    double[] seconds = {(System.nanoTime() - start) / 1e9};
    MPI.COMM_WORLD.allReduce(seconds, 1, MPI.DOUBLE, MPI.MAX);
    return seconds[0];
  }
}
