package muster.mpj;

import java.util.Arrays;
import java.util.Objects;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** Checks the mpiJava API from inside a job, on numbers and on objects. It needs three ranks. */
public final class EveryMpjCall {
  private EveryMpjCall() {}

  public static void main(String[] args) throws Exception {
    String[] own = MPI.Init(args);
    new MpjMessages().checkAll();
    for (boolean objects : new boolean[] {false, true}) {
      new MpjCollectives(MPI.COMM_WORLD, objects).checkAll();
      int rank = MPI.COMM_WORLD.Rank();
      Intracomm half = MPI.COMM_WORLD.Split(rank % 2, -rank);
      new MpjCollectives(half, objects).checkAll();
      half.Free();
    }
    MpjCommunicators.checkAll();
    MPI.Finalize();
    System.out.println("checked " + args.length + " " + String.join(",", own));
  }

  static void same(Object wanted, Object got) {
    if (!Objects.deepEquals(wanted, got)) {
      throw new AssertionError("wanted, got: " + Arrays.deepToString(new Object[] {wanted, got}));
    }
  }

  static void refused(String words, Runnable call) {
    try {
      call.run();
    } catch (MPIException e) {
      if (e.getMessage().contains(words)) return;
      throw e;
    }
    throw new AssertionError("no error with: " + words);
  }
}
