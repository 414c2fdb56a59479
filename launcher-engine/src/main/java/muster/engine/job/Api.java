package muster.engine.job;

/** Which package {@code mpi} a Java program is given. */
public enum Api {
  /** Whichever the program uses. */
  AUTO,
  /** That of Open MPI's Java bindings. */
  OPENMPI,
  /** mpiJava 1.2, as MPJ Express has it. */
  MPJ
}
