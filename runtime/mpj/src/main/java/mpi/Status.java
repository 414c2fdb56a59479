package mpi;

import muster.runtime.comm.Parcels;
import muster.runtime.comm.Receipt;
import org.jspecify.annotations.Nullable;

/** The sender, tag and length of a message that was received or probed. */
public class Status implements Freeable {
  public int source;
  public int tag;

  /** Which request of an array this is for. */
  public int index = MPI.UNDEFINED;

  /**
   * The items that a receive got. A probe knows no datatype, and leaves it to {@link #Get_count}.
   */
  public int count;

  /** As {@link #count}, in the array's elements. */
  public int numEls;

  private final long bytes;
  private final boolean cancelled;

  /** MPI's empty status. */
  public Status() {
    this(Receipt.EMPTY, null);
  }

  Status(Receipt receipt, @Nullable Datatype type) {
    source = receipt.source();
    tag = receipt.tag();
    bytes = receipt.bytes();
    cancelled = receipt.isCancelled();
    count = type == null ? 0 : items(type);
    numEls = type == null ? 0 : elements(type);
  }

  /**
   * How many items of the type the message holds, or {@link MPI#UNDEFINED} if not a whole number.
   */
  public int Get_count(Datatype datatype) throws MPIException {
    return items(checked(datatype));
  }

  /** As {@link #Get_count}, in the array's elements. */
  public int Get_elements(Datatype datatype) throws MPIException {
    return elements(checked(datatype));
  }

  public boolean Test_cancelled() throws MPIException {
    return cancelled;
  }

  /** The collector reclaims a status, so this changes nothing. */
  @Override
  public void free() {}

  private static Datatype checked(@Nullable Datatype type) {
    return type != null ? type : MPI.call(() -> Datatype.given(null));
  }

  private int items(Datatype type) {
    return narrow(length(type) < 0 ? -1 : type.map.itemsIn(length(type)));
  }

  private int elements(Datatype type) {
    return narrow(length(type) / type.bytesAt(1));
  }

  private long length(Datatype type) {
    return type.ofObjects ? Parcels.itemsIn(bytes) : bytes;
  }

  private static int narrow(long count) {
    return count < 0 || count > Integer.MAX_VALUE ? MPI.UNDEFINED : (int) count;
  }
}
