package mpi;

import muster.runtime.MpiError;
import muster.runtime.comm.Receipt;

/** The sender, tag and length of a message that was received or probed. */
public final class Status {
  private final int source;
  private final int tag;
  private long bytes;
  private boolean cancelled;
  private final int index;

  Status(Receipt receipt, int index) {
    source = receipt.source();
    tag = receipt.tag();
    bytes = receipt.bytes();
    cancelled = receipt.isCancelled();
    this.index = index;
  }

  Status(Receipt receipt) {
    this(receipt, 0);
  }

  public int getSource() {
    return source;
  }

  public int getTag() {
    return tag;
  }

  /** Which request of an array this is for, or {@link MPI#UNDEFINED} if none was active. */
  public int getIndex() {
    return index;
  }

  /** Always {@link MPI#SUCCESS}: a call that fails throws, and returns no status. */
  public int getError() {
    return MPI.SUCCESS;
  }

  /**
   * How many items of the type the message holds, or {@link MPI#UNDEFINED} if not a whole number.
   */
  public int getCount(Datatype datatype) throws MPIException {
    return narrow(Datatype.checked(datatype).itemsIn(bytes));
  }

  /** As {@link #getCount}, but counts the basic elements that the items are made of. */
  public int getElements(Datatype datatype) throws MPIException {
    return narrow(Datatype.checked(datatype).elementsIn(bytes));
  }

  /** As {@link #getElements}, for any length of message. */
  public Count getElementsX(Datatype datatype) throws MPIException {
    long elements = Datatype.checked(datatype).elementsIn(bytes);
    return new Count(elements < 0 ? MPI.UNDEFINED : elements);
  }

  /** Sets what {@link #getElements} will return for the type. */
  public void setElements(Datatype datatype, int count) throws MPIException {
    setElementsX(datatype, new Count(count));
  }

  public void setElementsX(Datatype datatype, Count count) throws MPIException {
    bytes =
        MPI.COMM_WORLD.call(() ->
            Datatype.layoutOf(datatype).bytesOfElements(MpiError.given(count, "count").getCount()));
  }

  public boolean isCancelled() throws MPIException {
    return cancelled;
  }

  public void setCancelled(boolean flag) throws MPIException {
    cancelled = flag;
  }

  private static int narrow(long count) {
    return count < 0 || count > Integer.MAX_VALUE ? MPI.UNDEFINED : (int) count;
  }
}
