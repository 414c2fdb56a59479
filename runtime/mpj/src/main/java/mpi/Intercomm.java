package mpi;

import muster.runtime.comm.Communicator;

/** A communicator between two groups. Sources and destinations are ranks of the remote one. */
public class Intercomm extends Comm {
  Intercomm(Communicator core) {
    super(core);
  }

  @Override
  Comm like(Communicator core) {
    return new Intercomm(core);
  }

  public int Remote_size() throws MPIException {
    return core().remoteGroup().size();
  }

  public Group Remote_group() throws MPIException {
    return new Group(core().remoteGroup());
  }

  /** Both groups as one, in which the group that says high comes last. */
  public Intracomm Merge(boolean high) throws MPIException {
    return new Intracomm(MPI.call(() -> core().construction().merge(high)));
  }
}
