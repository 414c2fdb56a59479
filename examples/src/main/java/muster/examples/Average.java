package muster.examples;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import mpi.Comm;
import mpi.MPI;
import mpi.MPIException;

/** Scatters numbers, averages each share, and gathers the averages. Argument: numbers per rank. */
public final class Average {
  private Average() {}

  public static void main(String[] args) throws MPIException {
    int perRank = Answers.size(MPI.Init(args), 100_000);
    Comm world = MPI.COMM_WORLD;
    boolean isRoot = world.getRank() == 0;
    int size = world.getSize();

    double[] numbers =
        new Random(1).doubles(isRoot ? Math.multiplyExact(perRank, size) : 0).toArray();
    double[] share = new double[perRank];
    world.scatter(numbers, perRank, MPI.DOUBLE, share, perRank, MPI.DOUBLE, 0);
    double[] averages = new double[size];
    world.gather(new double[] {average(share)}, 1, MPI.DOUBLE, averages, 1, MPI.DOUBLE, 0);

    if (isRoot) {
      double parallel = average(averages);
      double alone = average(numbers);
      Answers.require(
          Math.abs(parallel - alone) < 1e-12, "the ranks found " + parallel + ", not " + alone);
      System.out.printf(
          Locale.ROOT, "The average of %d numbers is %.9f: correct%n", numbers.length, parallel);
    }
    MPI.Finalize();
  }

  private static double average(double[] numbers) {
    return Arrays.stream(numbers).average().orElseThrow();
  }
}
