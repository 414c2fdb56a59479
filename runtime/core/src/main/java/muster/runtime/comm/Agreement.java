package muster.runtime.comm;

import java.util.concurrent.ThreadLocalRandom;

/**
 * One rank's side of choosing contexts that are free on all ranks. In each round all bid, and hear
 * the highest bid: first of a ticket, then of whether anyone failed to claim it.
 */
final class Agreement {
  private static final long NONE = -1;

  /** Two agreements that have spoilt each other's ticket must not meet on the next one too. */
  private static final int RETRY_SPREAD = 16;

  private final Contexts contexts;
  private final int count;
  private long least;
  private long ticket = NONE;
  private boolean claimed;
  private boolean settled;

  Agreement(Contexts contexts, int count) {
    this.contexts = contexts;
    this.count = count;
  }

  long bid() {
    if (ticket == NONE) return contexts.offer(least, count);
    return claimed ? 0 : 1;
  }

  void hear(long highest) {
    if (ticket == NONE) {
      ticket = highest;
      claimed = contexts.claim(ticket, count);
    } else if (highest == 0) {
      settled = true;
    } else {
      if (claimed) contexts.release(context(), count);
      least = ticket + count + ThreadLocalRandom.current().nextInt(RETRY_SPREAD);
      ticket = NONE;
    }
  }

  boolean isSettled() {
    return settled;
  }

  int context() {
    return contexts.contextOf(ticket);
  }
}
