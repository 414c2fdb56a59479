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
public class Request implements Freeable {
  final Blame blame;
  final RequestState state;

  Request(Comm comm, @Nullable Pending pending) {
    this(new OfComm(comm), pending);
  }

  Request(Blame blame, @Nullable Pending pending) {
    this.blame = blame;
    state = new RequestState(pending);
  }

  private record OfComm(Comm comm) implements Blame {
    @Override
    public MPIException failure(RuntimeException cause) throws MPIException {
      return comm.failure(cause);
    }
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

  public final boolean isNull() {
    return state.isNull();
  }

  /** Lets the operation finish unwatched. */
  @Override
  public void free() throws MPIException {
    state.free();
  }

  /**
   * Withdraws a receive that no message has matched, or a send that still waits for its receive.
   * The request must still be completed, and {@link Status#isCancelled} then tells whether this
   * worked.
   */
  public final void cancel() throws MPIException {
    MPI.rank();
    try {
      state.cancel();
    } catch (RuntimeException e) {
      throw blame.failure(e);
    }
  }

  public final void waitFor() throws MPIException {
    complete();
  }

  public final Status waitStatus() throws MPIException {
    return new Status(complete());
  }

  public final boolean test() throws MPIException {
    boolean done = isDoneAfterPoll();
    if (done) complete();
    return done;
  }

  /** The status if the operation has completed, or else null. */
  public final @Nullable Status testStatus() throws MPIException {
    return isDoneAfterPoll() ? waitStatus() : null;
  }

  /** As {@link #testStatus}, but the request stays active. */
  public final @Nullable Status getStatus() throws MPIException {
    try {
      return isDoneAfterPoll() ? new Status(state.await()) : null;
    } catch (RuntimeException e) {
      throw blame.failure(e);
    }
  }

  /** If one fails, those after it stay active. */
  public static void waitAll(Request[] requests) throws MPIException {
    several(requests);
    for (Request request : requests) complete(request);
  }

  public static Status[] waitAllStatus(Request[] requests) throws MPIException {
    several(requests);
    Status[] statuses = new Status[requests.length];
    for (int i = 0; i < requests.length; i++) statuses[i] = new Status(complete(requests[i]), i);
    return statuses;
  }

  public static boolean testAll(Request[] requests) throws MPIException {
    boolean done = afterPoll(requests).isNoneUnderWay();
    if (done) waitAll(requests);
    return done;
  }

  /** The statuses if all have completed, or else null. */
  public static Status @Nullable [] testAllStatus(Request[] requests) throws MPIException {
    return afterPoll(requests).isNoneUnderWay() ? waitAllStatus(requests) : null;
  }

  /** The index of one that completed, or {@link MPI#UNDEFINED} if none is active. */
  public static int waitAny(Request[] requests) throws MPIException {
    return waitAnyStatus(requests).getIndex();
  }

  public static Status waitAnyStatus(Request[] requests) throws MPIException {
    int index = afterWait(requests).firstReady();
    return new Status(index == MPI.UNDEFINED ? Receipt.EMPTY : requests[index].complete(), index);
  }

  /** The index of one that completed, or else {@link MPI#UNDEFINED}. */
  public static int testAny(Request[] requests) throws MPIException {
    return afterPoll(requests).getAsBoolean() ? waitAny(requests) : MPI.UNDEFINED;
  }

  /** The status of one that completed; null if all that are active are still under way. */
  public static @Nullable Status testAnyStatus(Request[] requests) throws MPIException {
    return afterPoll(requests).getAsBoolean() ? waitAnyStatus(requests) : null;
  }

  /** The indices of those that completed, at least one; null if none is active. */
  public static int @Nullable [] waitSome(Request[] requests) throws MPIException {
    return indices(waitSomeStatus(requests));
  }

  public static Status @Nullable [] waitSomeStatus(Request[] requests) throws MPIException {
    int[] ready = afterWait(requests).allReady();
    Status[] statuses = new Status[ready.length];
    for (int i = 0; i < ready.length; i++) {
      statuses[i] = new Status(requests[ready[i]].complete(), ready[i]);
    }
    return ready.length == 0 ? null : statuses;
  }

  /** The indices of those that have completed, perhaps none; null if none is active. */
  public static int @Nullable [] testSome(Request[] requests) throws MPIException {
    return indices(testSomeStatus(requests));
  }

  public static Status @Nullable [] testSomeStatus(Request[] requests) throws MPIException {
    return afterPoll(requests).getAsBoolean() ? waitSomeStatus(requests) : new Status[0];
  }

  private Receipt complete() throws MPIException {
    if (state.isActive()) MPI.rank();
    try {
      return state.complete();
    } catch (RuntimeException e) {
      throw blame.failure(e);
    }
  }

  private static Receipt complete(@Nullable Request request) throws MPIException {
    return request == null ? Receipt.EMPTY : request.complete();
  }

  private boolean isDoneAfterPoll() throws MPIException {
    if (state.isUnderWay()) poll();
    return !state.isUnderWay();
  }

  private static Several several(Request[] requests) throws MPIException {
    try {
      return new Several(requests);
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }

  private static Several afterPoll(Request[] requests) throws MPIException {
    poll();
    return several(requests);
  }

  private static Several afterWait(Request[] requests) throws MPIException {
    Several several = several(requests);
    try {
      if (!several.getAsBoolean()) MPI.rank().awaitAny(several);
      return several;
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }

  private static void poll() throws MPIException {
    try {
      MPI.rank().poll();
    } catch (RuntimeException e) {
      throw MPI.COMM_WORLD.failure(e);
    }
  }

  private static int @Nullable [] indices(Status @Nullable [] statuses) {
    if (statuses == null) return null;
    int[] indices = new int[statuses.length];
    for (int i = 0; i < indices.length; i++) indices[i] = statuses[i].getIndex();
    return indices;
  }
}
