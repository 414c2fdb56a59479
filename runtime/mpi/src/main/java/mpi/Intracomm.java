package mpi;

/** A communicator within one group of ranks. */
public class Intracomm extends IntracommScans {
  Intracomm() {}

  @Override
  public Intracomm dup() throws MPIException {
    return (Intracomm) super.dup();
  }

  @Override
  public Intracomm clone() {
    return (Intracomm) super.clone();
  }

  /** The ranks of the same colour, ordered by key. {@link MPI#UNDEFINED} gives a null one. */
  public final Intracomm split(int colour, int key) throws MPIException {
    try {
      return child(core().split(colour, key));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
