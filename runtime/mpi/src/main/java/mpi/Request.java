package mpi;

import java.util.Arrays;
import muster.runtime.comm.Pending;
import muster.runtime.comm.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * A non-blocking operation. Once a wait or a test has seen it complete it is null, and the calls on
 * arrays pass over it, as they do over null entries.
 */
public class Request implements Freeable {
  private static final Receipt EMPTY = new Receipt();

  private final Blame blame;
  private @Nullable Pending pending;

  Request(Comm comm, @Nullable Pending pending) {
    this(new OfComm(comm), pending);
  }

  private record OfComm(Comm comm) implements Blame {
    @Override
    public MPIException failure(RuntimeException cause) throws MPIException {
      return comm.failure(cause);
    }
  }

  Request(Blame blame, @Nullable Pending pending) {
    this.blame = blame;
    this.pending = pending;
  }

  public final boolean isNull() {
    return pending == null;
  }

  /** Lets the operation finish unwatched. */
  @Override
  public void free() throws MPIException {
    if (pending != null) pending.abandon();
    pending = null;
  }

  /** Withdraws a receive that no message has matched. The request must still be completed. */
  public final void cancel() throws MPIException {
    if (pending != null) pending.cancel();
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
    if (!isDoneAfterPoll()) return null;
    return new Status(pending == null ? EMPTY : pending.await());
  }

  public static void waitAll(Request[] requests) throws MPIException {
    for (Request request : requests) complete(request);
  }

  public static Status[] waitAllStatus(Request[] requests) throws MPIException {
    Status[] statuses = new Status[requests.length];
    for (int i = 0; i < requests.length; i++) statuses[i] = new Status(complete(requests[i]), i);
    return statuses;
  }

  public static boolean testAll(Request[] requests) throws MPIException {
    boolean done = areDoneAfterPoll(requests);
    if (done) waitAll(requests);
    return done;
  }

  /** The statuses if all have completed, or else null. */
  public static Status @Nullable [] testAllStatus(Request[] requests) throws MPIException {
    return areDoneAfterPoll(requests) ? waitAllStatus(requests) : null;
  }

  /** The index of one that completed, or {@link MPI#UNDEFINED} if none is active. */
  public static int waitAny(Request[] requests) throws MPIException {
    return waitAnyStatus(requests).getIndex();
  }

  public static Status waitAnyStatus(Request[] requests) throws MPIException {
    awaitOne(requests);
    for (int i = 0; i < requests.length; i++) {
      if (isReady(requests[i])) return new Status(requests[i].complete(), i);
    }
    return new Status(EMPTY, MPI.UNDEFINED);
  }

  /** The index of one that completed, or else {@link MPI#UNDEFINED}. */
  public static int testAny(Request[] requests) throws MPIException {
    return mustWaitAfterPoll(requests) ? MPI.UNDEFINED : waitAny(requests);
  }

  /** The status of one that completed; null if all that are active are still under way. */
  public static @Nullable Status testAnyStatus(Request[] requests) throws MPIException {
    return mustWaitAfterPoll(requests) ? null : waitAnyStatus(requests);
  }

  /** The indices of those that completed, at least one; null if none is active. */
  public static int @Nullable [] waitSome(Request[] requests) throws MPIException {
    return indices(waitSomeStatus(requests));
  }

  public static Status @Nullable [] waitSomeStatus(Request[] requests) throws MPIException {
    awaitOne(requests);
    Status[] statuses = new Status[requests.length];
    int count = 0;
    for (int i = 0; i < requests.length; i++) {
      if (isReady(requests[i])) statuses[count++] = new Status(requests[i].complete(), i);
    }
    return count == 0 ? null : Arrays.copyOf(statuses, count);
  }

  /** The indices of those that have completed, perhaps none; null if none is active. */
  public static int @Nullable [] testSome(Request[] requests) throws MPIException {
    return indices(testSomeStatus(requests));
  }

  public static Status @Nullable [] testSomeStatus(Request[] requests) throws MPIException {
    return mustWaitAfterPoll(requests) ? new Status[0] : waitSomeStatus(requests);
  }

  private Receipt complete() throws MPIException {
    Pending active = pending;
    if (active == null) return EMPTY;
    MPI.rank();
    pending = null;
    try {
      return active.await().checked();
    } catch (RuntimeException e) {
      throw blame.failure(e);
    }
  }

  private static Receipt complete(@Nullable Request request) throws MPIException {
    return request == null ? EMPTY : request.complete();
  }

  private boolean isDoneAfterPoll() throws MPIException {
    if (isUnderWay(this)) poll();
    return !isUnderWay(this);
  }

  private static boolean areDoneAfterPoll(Request[] requests) throws MPIException {
    poll();
    for (Request request : requests) {
      if (isUnderWay(request)) return false;
    }
    return true;
  }

  private static boolean mustWaitAfterPoll(Request[] requests) throws MPIException {
    poll();
    return mustWait(requests);
  }

  /** Whether some are active and none of those has completed. */
  private static boolean mustWait(Request[] requests) {
    boolean someUnderWay = false;
    for (Request request : requests) {
      if (isReady(request)) return false;
      someUnderWay |= isUnderWay(request);
    }
    return someUnderWay;
  }

  private static boolean isReady(@Nullable Request request) {
    return request != null && request.pending != null && request.pending.isDone();
  }

  private static boolean isUnderWay(@Nullable Request request) {
    return request != null && request.pending != null && !request.pending.isDone();
  }

  private static void awaitOne(Request[] requests) throws MPIException {
    try {
      if (mustWait(requests)) MPI.rank().awaitAny(() -> !mustWait(requests));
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
