package mpi;

/** The version of the MPI standard whose rules the library follows. */
public final class Version {
  Version() {}

  public int getVersion() {
    return MPI.VERSION;
  }

  public int getSubVersion() {
    return MPI.SUBVERSION;
  }
}
