package mpi;

import muster.runtime.comm.Receipt;

/** The sender, tag and length of a message that was received or probed. */
public final class Status {
  private final int source;
  private final int tag;
  private final long bytes;
  private final boolean cancelled;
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
    return whole(datatype.element().bytes());
  }

  /** As {@link #getCount}, but a pair counts as two. */
  public int getElements(Datatype datatype) throws MPIException {
    return whole(datatype.element().primitive().bytes());
  }

  public boolean isCancelled() throws MPIException {
    return cancelled;
  }

  private int whole(int unitBytes) {
    long count = bytes / unitBytes;
    return bytes % unitBytes == 0 && count <= Integer.MAX_VALUE ? (int) count : MPI.UNDEFINED;
  }
}
