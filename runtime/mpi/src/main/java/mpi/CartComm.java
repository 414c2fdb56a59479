package mpi;

import muster.runtime.topology.Cartesian;
import muster.runtime.topology.Dimensions;
import muster.runtime.topology.Topologies;

/** A communicator whose ranks form a grid, in row-major order. */
public final class CartComm extends Intracomm {
  CartComm() {}

  @Override
  CartComm blank() {
    return new CartComm();
  }

  @Override
  public CartComm dup() throws MPIException {
    return (CartComm) super.dup();
  }

  @Override
  public CartComm dupWithInfo(Info info) throws MPIException {
    return (CartComm) super.dupWithInfo(info);
  }

  @Override
  public CartComm iDup() throws MPIException {
    return (CartComm) super.iDup();
  }

  @Override
  public CartComm clone() {
    return (CartComm) super.clone();
  }

  private Cartesian grid() throws MPIException {
    return Topologies.of(core(), Cartesian.class);
  }

  /** The grid, and this rank's place in it. */
  public CartParms getTopo() throws MPIException {
    return new CartParms(grid().dims(), grid().periods(), getCoords(getRank()));
  }

  /** The rank at these coordinates, which wrap in the dimensions that are periodic. */
  public int getRank(int[] coords) throws MPIException {
    return call(() -> grid().rankAt(coords));
  }

  public int[] getCoords(int rank) throws MPIException {
    return call(() -> grid().coordinatesOf(rank));
  }

  /** Whom to receive from and send to when all ranks pass data so far along a dimension. */
  public ShiftParms shift(int direction, int disp) throws MPIException {
    return call(
        () -> new ShiftParms(grid().along(direction, -(long) disp), grid().along(direction, disp)));
  }

  /** The grid through this rank along the dimensions that remain. All ranks must call this. */
  public CartComm sub(boolean[] remainDims) throws MPIException {
    return child(new CartComm(), () -> Topologies.subgrid(core(), remainDims));
  }

  /** The rank that this one would have in such a grid, or {@link MPI#UNDEFINED}. */
  public int map(int[] dims, boolean[] periods) throws MPIException {
    return call(() -> Topologies.rankInGrid(core(), dims, periods));
  }

  /** Replaces each 0 in dims, as evenly as can be and largest first, to make a grid of nnodes. */
  public static void createDims(int nnodes, int[] dims) throws MPIException {
    MPI.COMM_WORLD.run(() -> Dimensions.fill(nnodes, dims));
  }
}
