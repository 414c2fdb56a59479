package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * Carries an {@link Agreement}'s rounds by dissemination, in log n steps each. It is no ordinary
 * collective, since the number of rounds is not known when later collectives are started.
 */
final class Ballot {
  private final Messenger messenger;
  private final Members voters;
  private final int context;
  private final int tag;
  private final Agreement agreement;
  private final long[] highest = new long[1];
  private final long[] heard = new long[1];
  private long distance = 1;
  private long steps;
  private @Nullable Transfer send;
  private @Nullable Transfer receive;

  Ballot(Messenger messenger, Members voters, int context, int tag, Agreement agreement) {
    this.messenger = messenger;
    this.voters = voters;
    this.context = context;
    this.tag = tag;
    this.agreement = agreement;
    highest[0] = agreement.bid();
  }

  /** Waits for the outcome, and returns the first context. */
  int await() {
    for (Transfer next = advance(); next != null; next = advance()) messenger.await(next);
    return agreement.context();
  }

  /** Does what it can without waiting. Returns what holds it up, or null once it is settled. */
  @Nullable Transfer advance() {
    while (!agreement.isSettled()) {
      if (send != null && receive != null) {
        if (!receive.isDone()) return receive;
        if (!send.isDone()) return send;
        messenger.recycle(send);
        messenger.recycle(receive);
        send = null;
        highest[0] = Math.max(highest[0], heard[0]);
        distance *= 2;
        steps++;
      } else if (distance < voters.size()) {
        MemorySegment in = MemorySegment.ofArray(heard);
        MemorySegment out = MemorySegment.ofArray(highest);
        receive = messenger.receive(peerAt(-distance), context, tag, in, 0, Long.BYTES);
        send = messenger.send(peerAt(distance), context, tag, out, 0, Long.BYTES, false);
      } else {
        agreement.hear(highest[0]);
        if (!agreement.isSettled()) highest[0] = agreement.bid();
        distance = 1;
      }
    }
    return null;
  }

  long steps() {
    return steps;
  }

  private int peerAt(long offset) {
    return voters.jobRank(Math.floorMod(voters.rank() + offset, voters.size()));
  }
}
