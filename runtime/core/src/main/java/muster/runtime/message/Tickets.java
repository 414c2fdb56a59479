package muster.runtime.message;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Small numbers by which a receiver names the sends that wait for its answer. */
final class Tickets {
  private @Nullable Send[] sends = new Send[4];
  private int[] free = new int[4];
  private int freeCount;
  private int issued;

  int issue(Send send) {
    int ticket = freeCount > 0 ? free[--freeCount] : issued++;
    if (ticket == sends.length) {
      sends = Arrays.copyOf(sends, 2 * ticket);
      free = new int[2 * ticket];
    }
    sends[ticket] = send;
    return ticket;
  }

  boolean areAllRedeemed() {
    return freeCount == issued;
  }

  Send holder(int ticket) {
    return Objects.requireNonNull(sends[ticket]);
  }

  Send redeem(int ticket) {
    Send send = holder(ticket);
    sends[ticket] = null;
    free[freeCount++] = ticket;
    return send;
  }
}
