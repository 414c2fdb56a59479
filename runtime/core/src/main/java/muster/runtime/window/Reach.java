package muster.runtime.window;

import muster.runtime.comm.Pending;
import org.jspecify.annotations.Nullable;

/** How a rank gets at the memory of a window's ranks. The window has checked the arguments. */
interface Reach {
  int ALL = -1;

  /** An access that the calling thread may fill in, and must then {@link #start}. */
  Access blank();

  /** Returns a request if one is wanted and the access is not done yet. */
  @Nullable Pending start(Access access, boolean wantsRequest);

  void lock(int target, boolean exclusive);

  /** Completes what was started on the target, and gives its lock back. */
  void unlock(int target, boolean exclusive);

  /** Waits until what was started on a target, or on ALL, has taken effect there. */
  void flush(int target);

  /** Waits until the buffers of all that was started are free again. */
  void flushLocally();

  void close();
}
