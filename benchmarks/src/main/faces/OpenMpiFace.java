import mpi.MPI;

/** Round trips and reductions through Open MPI's API. MpjFace is its twin. */
public final class OpenMpiFace {
  private OpenMpiFace() {}

  public static void main(String[] args) throws Exception {
    MPI.Init(args);
    int rank = MPI.COMM_WORLD.getRank();
    for (int bytes : Rounds.SIZES) {
      double[] in = new double[bytes / 8];
      double[] out = new double[bytes / 8];
      Rounds.measure(
          "round-trip",
          bytes,
          Rounds.repeats(bytes),
          rank == 0,
          () -> {
            if (rank == 0) MPI.COMM_WORLD.send(in, in.length, MPI.DOUBLE, 1, 0);
            MPI.COMM_WORLD.recv(out, out.length, MPI.DOUBLE, 1 - rank, 0);
            if (rank == 1) MPI.COMM_WORLD.send(in, in.length, MPI.DOUBLE, 0, 0);
          });
      Rounds.measure(
          "allreduce",
          bytes,
          Rounds.repeats(bytes),
          rank == 0,
          () -> MPI.COMM_WORLD.allReduce(in, out, in.length, MPI.DOUBLE, MPI.SUM));
    }
    MPI.Finalize();
  }
}
