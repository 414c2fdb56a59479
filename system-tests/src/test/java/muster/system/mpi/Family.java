package muster.system.mpi;

import static muster.system.mpi.Expect.equal;
import static muster.system.mpi.Expect.failure;

import mpi.Info;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** Spawns itself as two programs, which greet it or, if the argument says so, throw. */
public final class Family {
  private static final Intracomm WORLD = MPI.COMM_WORLD;
  private static final String NAME = Family.class.getName();

  private Family() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    Intercomm parent = Intercomm.getParent();
    if (parent.isNull()) {
      spawn(args[0]);
    } else {
      if (args[0].equals("throw")) throw new IllegalStateException("a child fails");
      equal(Intracomm.lookupName("family").startsWith("muster:"), true);
      System.out.println(
          args[0] + " " + WORLD.getAttr(MPI.APPNUM) + " on " + MPI.getProcessorName());
      meet(parent, true);
    }
    MPI.Finalize();
  }

  private static void spawn(String what) throws MPIException {
    WORLD.setErrhandler(MPI.ERRORS_RETURN);
    failure(
        MPI.ERR_SPAWN,
        "Absent is not on the class path",
        () -> WORLD.spawn("java", new String[] {"Absent"}, 1, MPI.INFO_NULL, 0, null));
    if (WORLD.getRank() == 0) Intracomm.publishName("family", Intracomm.openPort());
    Info here = new Info();
    here.set("host", MPI.getProcessorName());
    String[][] arguments = {
      {NAME, what}, {"-cp", System.getProperty("java.class.path"), NAME, "second"}
    };
    meet(
        WORLD.spawnMultiple(
            new String[] {"java", "java"},
            arguments,
            new int[] {1, 1},
            new Info[] {here, MPI.INFO_NULL},
            0,
            null),
        false);
  }

  private static void meet(Intercomm others, boolean high) throws MPIException {
    Intracomm all = others.merge(high);
    int[] count = {1};
    all.allReduce(count, 1, MPI.INT, MPI.SUM);
    equal(count[0], WORLD.getSize() + others.getRemoteSize());
    all.free();
    others.disconnect();
  }
}
