package mpi;

import muster.runtime.Rank;
import muster.runtime.comm.Communicator;
import muster.runtime.topology.Cartesian;
import muster.runtime.topology.Dimensions;
import muster.runtime.topology.Topologies;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks form a grid, in row-major order. */
public class Cartcomm extends Intracomm {
  Cartcomm(Communicator core) {
    super(core);
  }

  @Override
  Comm like(Communicator core) {
    return new Cartcomm(core);
  }

  private Cartesian grid() {
    return Topologies.of(core(), Cartesian.class);
  }

  /** The grid, and this rank's place in it. */
  public CartParms Get() throws MPIException {
    return new CartParms(grid().dims(), grid().periods(), Coords(Rank()));
  }

  /** The rank at these coordinates, which wrap in the dimensions that are periodic. */
  public int Rank(int[] coords) throws MPIException {
    return MPI.call(() -> grid().rankAt(coords));
  }

  public int[] Coords(int rank) throws MPIException {
    return MPI.call(() -> grid().coordinatesOf(rank));
  }

  /** Whom to receive from and send to when all ranks pass data so far along a dimension. */
  public ShiftParms Shift(int direction, int disp) throws MPIException {
    return MPI.call(
        () -> new ShiftParms(grid().along(direction, -(long) disp), grid().along(direction, disp)));
  }

  /** The grid through this rank along the dimensions that remain. All ranks must call this. */
  public @Nullable Cartcomm Sub(boolean[] remainDims) throws MPIException {
    return child(Cartcomm::new, () -> Topologies.subgrid(core(), remainDims));
  }

  /** The rank that this one would have in such a grid, or {@link MPI#UNDEFINED}. */
  public int Map(int[] dims, boolean[] periods) throws MPIException {
    return MPI.defined(MPI.call(() -> Topologies.rankInGrid(core(), dims, periods)));
  }

  /** Replaces each 0 in dims, as evenly as can be and largest first, to make a grid of nnodes. */
  public static void Dims_create(int nnodes, int[] dims) throws MPIException {
    MPI.run(() -> Dimensions.fill(nnodes, dims));
  }
}
