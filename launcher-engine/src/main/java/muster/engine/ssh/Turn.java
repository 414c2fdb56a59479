package muster.engine.ssh;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;

/** One login's access to the user, who is asked one thing at a time however many hosts wait. */
final class Turn {
  private final Prompter prompter;
  private final ReentrantLock floor;
  private final boolean batchMode;
  private final long begunNanos;

  /** Something to ask, or to find already answered. */
  @FunctionalInterface
  interface Asking<T> {
    T ask(Prompter prompter) throws InterruptedException;
  }

  Turn(Prompter prompter, ReentrantLock floor, boolean batchMode, long begunNanos) {
    this.prompter = prompter;
    this.floor = floor;
    this.batchMode = batchMode;
    this.begunNanos = begunNanos;
  }

  boolean canAsk() {
    return !batchMode && prompter.canAsk();
  }

  /** A refusal holds for the logins under way at the time, and not for a later attempt. */
  boolean begunBefore(long refusalNanos) {
    return begunNanos - refusalNanos < 0;
  }

  <T> T ask(Asking<T> asking) {
    try {
      floor.lockInterruptibly();
      try {
        return asking.ask(prompter);
      } finally {
        floor.unlock();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /**
   * Called while asking, keeps the others waiting until {@link #end}: they may reuse the answer.
   */
  void keep() {
    if (floor.getHoldCount() == 1) floor.lock();
  }

  void end() {
    if (floor.isHeldByCurrentThread()) floor.unlock();
  }
}
