package muster.runtime.comm;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/**
 * An array of an API's requests, in which null entries and inactive requests are passed over. It
 * only looks: the caller moves messages, and completes the requests that it is told of.
 */
public abstract class Requests<R> implements BooleanSupplier {
  private final @Nullable R[] requests;

  protected Requests(@Nullable R @Nullable [] requests) {
    if (requests == null) throw new MpiError(MpiError.Kind.ARG, "the array of requests is null");
    this.requests = requests;
  }

  protected abstract RequestState stateOf(R request);

  /** Whether a wait for any would return at once: one is ready, or none is active. */
  @Override
  public final boolean getAsBoolean() {
    boolean someActive = false;
    for (R request : requests) {
      if (request == null) continue;
      RequestState state = stateOf(request);
      if (state.isReady()) return true;
      someActive |= state.isActive();
    }
    return !someActive;
  }

  public final boolean isNoneUnderWay() {
    for (R request : requests) {
      if (request != null && stateOf(request).isUnderWay()) return false;
    }
    return true;
  }

  /** The lowest index of one that is ready, or UNDEFINED. */
  public final int firstReady() {
    for (int i = 0; i < requests.length; i++) {
      if (isReady(requests[i])) return i;
    }
    return Communicator.UNDEFINED;
  }

  public final int[] allReady() {
    int[] indices = new int[requests.length];
    int count = 0;
    for (int i = 0; i < requests.length; i++) {
      if (isReady(requests[i])) indices[count++] = i;
    }
    return Arrays.copyOf(indices, count);
  }

  private boolean isReady(@Nullable R request) {
    return request != null && stateOf(request).isReady();
  }
}
