import mpi.Datatype;
import mpi.MPI;

/** As OpenMpiFace through the mpiJava API, and then the same numbers as an object. */
public final class MpjFace {
  private MpjFace() {}

  public static void main(String[] args) throws Exception {
    MPI.Init(args);
    int rank = MPI.COMM_WORLD.Rank();
    for (int bytes : Rounds.SIZES) {
      double[] in = new double[bytes / 8];
      double[] out = new double[bytes / 8];
      Rounds.measure(
          "round-trip",
          bytes,
          Rounds.repeats(bytes),
          rank == 0,
          () -> roundTrip(rank, in, out, in.length, MPI.DOUBLE));
      Rounds.measure(
          "allreduce",
          bytes,
          Rounds.repeats(bytes),
          rank == 0,
          () -> MPI.COMM_WORLD.Allreduce(in, 0, out, 0, in.length, MPI.DOUBLE, MPI.SUM));
    }
    for (int bytes : Rounds.SIZES) {
      double[][] rows = new double[1][bytes / 8];
      Rounds.measure(
          "round-trip/object",
          bytes,
          Rounds.repeats(bytes) / 4,
          rank == 0,
          () -> roundTrip(rank, rows, rows, 1, MPI.OBJECT));
    }
    MPI.Finalize();
  }

  private static void roundTrip(int rank, Object in, Object out, int count, Datatype type) {
    if (rank == 0) MPI.COMM_WORLD.Send(in, 0, count, type, 1, 0);
    MPI.COMM_WORLD.Recv(out, 0, count, type, 1 - rank, 0);
    if (rank == 1) MPI.COMM_WORLD.Send(in, 0, count, type, 0, 0);
  }
}
