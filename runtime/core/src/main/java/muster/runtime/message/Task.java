package muster.runtime.message;

/** Work that goes on in whichever thread moves messages: see {@link Messenger#start}. */
public interface Task {
  /**
   * Does what can be done now, and returns whether that was anything. It holds the messenger's
   * lock. It may start, test and recycle transfers and start tasks, but must never wait or poll.
   */
  boolean advance();

  /** From then on it is not advanced. */
  boolean isDone();

  /** Whether something other than a message may let it go on, so that a wait is no deadlock. */
  default boolean movesByItself() {
    return false;
  }
}
