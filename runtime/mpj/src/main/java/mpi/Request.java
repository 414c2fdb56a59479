package mpi;

import muster.runtime.comm.Pending;
import muster.runtime.comm.Receipt;
import muster.runtime.comm.RequestState;
import muster.runtime.comm.Requests;
import org.jspecify.annotations.Nullable;

/**
 * A non-blocking operation. Once a wait or a test has seen it complete it is null, or inactive if
 * it is persistent. The calls on arrays pass over those, as they do over null entries.
 */
public class Request {
  RequestState state;
  private @Nullable Datatype type;

  /** Puts received objects in their array. */
  private @Nullable Runnable delivery;

  Request() {
    this(null, null, null);
  }

  Request(@Nullable Pending pending, @Nullable Datatype type, @Nullable Runnable delivery) {
    state = new RequestState(pending);
    this.type = type;
    this.delivery = delivery;
  }

  final void become(Request other) {
    state = other.state;
    type = other.type;
    delivery = other.delivery;
  }

  private static final class Several extends Requests<Request> {
    Several(Request[] requests) {
      super(requests);
    }

    @Override
    protected RequestState stateOf(Request request) {
      return request.state;
    }
  }

  public boolean Is_null() throws MPIException {
    return state.isNull();
  }

  /** Lets the operation finish unwatched. */
  public void Free() throws MPIException {
    state.free();
  }

  /**
   * The request must still be completed; {@link Status#Test_cancelled} then tells if this worked.
   */
  public void Cancel() throws MPIException {
    MPI.run(state::cancel);
  }

  public Status Wait() throws MPIException {
    if (!state.isActive()) return new Status();
    MPI.rank();
    try {
      Receipt receipt = state.complete();
      if (delivery != null) delivery.run();
      return new Status(receipt, type);
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  /** The status if the operation has completed, or else null. */
  public @Nullable Status Test() throws MPIException {
    if (state.isUnderWay()) poll();
    return state.isUnderWay() ? null : Wait();
  }

  /** If one fails, those after it stay active. */
  public static Status[] Waitall(Request[] requests) throws MPIException {
    several(requests);
    Status[] statuses = new Status[requests.length];
    for (int i = 0; i < requests.length; i++) statuses[i] = complete(requests, i);
    return statuses;
  }

  /** The statuses if all have completed, or else null. */
  public static Status @Nullable [] Testall(Request[] requests) throws MPIException {
    return afterPoll(requests).isNoneUnderWay() ? Waitall(requests) : null;
  }

  /** The status of one that completed. Its index is {@link MPI#UNDEFINED} if none is active. */
  public static Status Waitany(Request[] requests) throws MPIException {
    int index = afterWait(requests).firstReady();
    return index < 0 ? new Status() : complete(requests, index);
  }

  /** As {@link #Waitany}, but null if all that are active are still under way. */
  public static @Nullable Status Testany(Request[] requests) throws MPIException {
    return afterPoll(requests).getAsBoolean() ? Waitany(requests) : null;
  }

  /** The statuses of those that completed, at least one; null if none is active. */
  public static Status @Nullable [] Waitsome(Request[] requests) throws MPIException {
    int[] ready = afterWait(requests).allReady();
    Status[] statuses = new Status[ready.length];
    for (int i = 0; i < ready.length; i++) statuses[i] = complete(requests, ready[i]);
    return ready.length == 0 ? null : statuses;
  }

  /** The statuses of those that have completed, perhaps none; null if none is active. */
  public static Status @Nullable [] Testsome(Request[] requests) throws MPIException {
    return afterPoll(requests).getAsBoolean() ? Waitsome(requests) : new Status[0];
  }

  private static Status complete(@Nullable Request[] requests, int index) {
    Request request = requests[index];
    Status status = request == null ? new Status() : request.Wait();
    status.index = index;
    return status;
  }

  private static Several several(Request[] requests) {
    try {
      return new Several(requests);
    } catch (RuntimeException e) {
      throw MPI.failure(e);
    }
  }

  private static Several afterPoll(Request[] requests) {
    poll();
    return several(requests);
  }

  private static Several afterWait(Request[] requests) {
    Several several = several(requests);
    if (!several.getAsBoolean()) MPI.run(() -> MPI.rank().awaitAny(several));
    return several;
  }

  private static void poll() {
    MPI.run(() -> MPI.rank().poll());
  }
}
