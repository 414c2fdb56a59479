package muster.examples;

import java.util.function.DoubleBinaryOperator;
import mpi.Comm;
import mpi.MPI;
import mpi.MPIException;

/**
 * One rank's rows of a square grid. A field has a border of one cell: its first and last rows are
 * the halo, copied from the neighbours, and the grid's own edge stays zero.
 */
final class Strip {
  private static final int TAG = 1;

  final int rows;
  final int columns;

  private final Comm world;
  private final int rowsBefore;
  private final int above;
  private final int below;

  Strip(Comm world, int points) throws MPIException {
    this.world = world;
    int rank = world.getRank();
    int size = world.getSize();
    columns = points;
    // With more ranks than rows, the last ranks hold none and join only the sums.
    rows = points / size + (rank < points % size ? 1 : 0);
    rowsBefore = rank * (points / size) + Math.min(rank, points % size);
    above = rows > 0 && rank > 0 ? rank - 1 : MPI.PROC_NULL;
    below = rowsBefore + rows < points ? rank + 1 : MPI.PROC_NULL;
  }

  double[][] newField() {
    return new double[rows + 2][columns + 2];
  }

  /** Samples a function of the unit square. */
  double[][] sample(DoubleBinaryOperator function) {
    double[][] field = newField();
    double spacing = 1.0 / (columns + 1);
    for (int row = 1; row <= rows; row++) {
      for (int column = 1; column <= columns; column++) {
        field[row][column] = function.applyAsDouble(column * spacing, (rowsBefore + row) * spacing);
      }
    }
    return field;
  }

  /** Applies the five-point Laplacian. */
  void laplacian(double[][] field, double[][] result) throws MPIException {
    shift(field[1], above, field[rows + 1], below);
    shift(field[rows], below, field[0], above);
    for (int row = 1; row <= rows; row++) {
      double[] up = field[row - 1];
      double[] here = field[row];
      double[] down = field[row + 1];
      double[] out = result[row];
      for (int at = 1; at <= columns; at++) {
        out[at] = 4 * here[at] - here[at - 1] - here[at + 1] - up[at] - down[at];
      }
    }
  }

  /** Sets {@code y} to {@code a * x + b * y}. */
  void combine(double a, double[][] x, double b, double[][] y) {
    for (int row = 1; row <= rows; row++) {
      double[] from = x[row];
      double[] to = y[row];
      for (int at = 1; at <= columns; at++) to[at] = a * from[at] + b * to[at];
    }
  }

  /** The dot product over the whole grid. */
  double dot(double[][] x, double[][] y) throws MPIException {
    double sum = 0;
    for (int row = 1; row <= rows; row++) {
      for (int at = 1; at <= columns; at++) sum += x[row][at] * y[row][at];
    }
    double[] total = {sum};
    world.allReduce(total, 1, MPI.DOUBLE, MPI.SUM);
    return total[0];
  }

  private void shift(double[] out, int to, double[] in, int from) throws MPIException {
    world.sendRecv(out, out.length, MPI.DOUBLE, to, TAG, in, in.length, MPI.DOUBLE, from, TAG);
  }
}
