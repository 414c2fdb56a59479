package mpi;

/** A communicator between two groups. Sources and destinations are ranks of the remote one. */
public final class Intercomm extends Comm {
  static final Intercomm PARENT = new Intercomm();

  Intercomm() {}

  @Override
  Intercomm blank() {
    return new Intercomm();
  }

  @Override
  public Intercomm dup() throws MPIException {
    return (Intercomm) super.dup();
  }

  @Override
  public Intercomm dupWithInfo(Info info) throws MPIException {
    return (Intercomm) super.dupWithInfo(info);
  }

  @Override
  public Intercomm iDup() throws MPIException {
    return (Intercomm) super.iDup();
  }

  @Override
  public Intercomm clone() {
    return (Intercomm) super.clone();
  }

  public int getRemoteSize() throws MPIException {
    return core().remoteGroup().size();
  }

  public Group getRemoteGroup() throws MPIException {
    return new Group(core().remoteGroup());
  }

  /** Both groups as one, in which the group that says high comes last. */
  public Intracomm merge(boolean high) throws MPIException {
    return child(new Intracomm(), () -> core().construction().merge(high));
  }

  /** To the ranks that spawned this world. It is null if none did, and once it has been freed. */
  public static Intercomm getParent() throws MPIException {
    MPI.rank();
    return PARENT;
  }
}
