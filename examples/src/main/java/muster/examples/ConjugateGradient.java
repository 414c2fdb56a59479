package muster.examples;

import java.util.Locale;
import mpi.MPI;
import mpi.MPIException;

/**
 * Solves Poisson's equation on a square by conjugate gradients, each rank holding a strip of rows.
 * The right-hand side is made from a known solution, which the result must match. Argument: the
 * number of points along a side.
 */
public final class ConjugateGradient {
  private static final double TOLERANCE = 1e-8;
  private static final double LARGEST_ERROR = 1e-6;
  private static final int REPORT_EVERY = 200;

  private ConjugateGradient() {}

  public static void main(String[] args) throws MPIException {
    int points = Answers.size(MPI.Init(args), 600);
    boolean speaks = MPI.COMM_WORLD.getRank() == 0;
    if (speaks) {
      System.out.printf(
          Locale.ROOT,
          "Solving a %d x %d grid on %d ranks%n",
          points,
          points,
          MPI.COMM_WORLD.getSize());
    }
    Strip strip = new Strip(MPI.COMM_WORLD, points);
    double[][] known = strip.sample((x, y) -> x * (1 - x) * y * (1 - y) * Math.exp(x + 2 * y));
    double[][] b = strip.newField();
    strip.laplacian(known, b);

    double[][] solution = strip.newField();
    int iterations = solve(strip, b, solution, speaks);

    // The residual that the iteration carries can drift, so take it afresh.
    double[][] product = strip.newField();
    strip.laplacian(solution, product);
    double residual = relativeDistance(strip, product, b);
    double error = relativeDistance(strip, solution, known);
    Answers.require(residual < 10 * TOLERANCE, "the residual is " + residual);
    Answers.require(error < LARGEST_ERROR, "the solution is off by " + error);
    if (speaks) {
      System.out.printf(
          Locale.ROOT,
          "Converged in %d iterations, residual %.2e, error %.2e: correct%n",
          iterations,
          residual,
          error);
    }
    MPI.Finalize();
  }

  /** Solves A x = b from x = 0, and returns the number of iterations. */
  private static int solve(Strip strip, double[][] b, double[][] x, boolean speaks)
      throws MPIException {
    double[][] residual = strip.newField();
    double[][] direction = strip.newField();
    double[][] product = strip.newField();
    strip.combine(1, b, 0, residual);
    strip.combine(1, b, 0, direction);
    double first = strip.dot(residual, residual);
    double squared = first;
    int iteration = 0;
    while (Math.sqrt(squared / first) > TOLERANCE && iteration < 10 * strip.columns) {
      strip.laplacian(direction, product);
      double step = squared / strip.dot(direction, product);
      strip.combine(step, direction, 1, x);
      strip.combine(-step, product, 1, residual);
      double next = strip.dot(residual, residual);
      strip.combine(1, residual, next / squared, direction);
      squared = next;
      if (++iteration % REPORT_EVERY == 0 && speaks) {
        System.out.printf(
            Locale.ROOT, "iteration %5d  residual %.2e%n", iteration, Math.sqrt(squared / first));
      }
    }
    return iteration;
  }

  /** Leaves the difference in {@code found}. */
  private static double relativeDistance(Strip strip, double[][] found, double[][] wanted)
      throws MPIException {
    strip.combine(-1, wanted, 1, found);
    return Math.sqrt(strip.dot(found, found) / strip.dot(wanted, wanted));
  }
}
