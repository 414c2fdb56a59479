package muster.runtime.comm;

import java.util.BitSet;
import muster.runtime.MpiError;
import muster.runtime.message.Messenger;

/**
 * The contexts that a rank's communicators hold. They are handed out by tickets that only rise and
 * that wrap round the contexts, so a freed context rests as long as it can: operations started
 * before the free may still be using it.
 */
final class Contexts {
  /** One context for messages, and the next for collectives. */
  static final int EACH = 2;

  /** Added to a context, gives the one in which its communicator makes others. */
  static final int FOR_BALLOTS = Messenger.CONTEXTS / 4 + 1;

  /** Likewise for a ballot among some of the ranks, whose tag is the program's. */
  static final int FOR_GROUP_BALLOTS = Messenger.CONTEXTS / 2 + 1;

  /** Likewise for what follows the head of a parcel. */
  static final int FOR_PARCELS = Messenger.CONTEXTS / 4 * 3 + 1;

  static final int SLOTS = Messenger.CONTEXTS / 4 / EACH;

  private final int slots;
  private final BitSet held = new BitSet();
  private long nextTicket;

  Contexts(int slots) {
    this.slots = slots;
  }

  int contextOf(long ticket) {
    return slotOf(ticket) * EACH;
  }

  private int slotOf(long ticket) {
    return (int) (ticket % slots);
  }

  /** The first ticket from this one on that could be claimed now, for so many communicators. */
  synchronized long offer(long least, int count) {
    long first = Math.max(least, nextTicket);
    for (long ticket = first; ticket < first + slots; ticket++) {
      if (isFree(ticket, count)) return ticket;
    }
    throw new MpiError(
        MpiError.Kind.OTHER, "a rank can hold at most " + slots + " communicators: free some");
  }

  /** Returns false if the ticket has passed, or a communicator still has its contexts. */
  synchronized boolean claim(long ticket, int count) {
    if (ticket < nextTicket || !isFree(ticket, count)) return false;
    nextTicket = ticket + count;
    held.set(slotOf(ticket), slotOf(ticket) + count);
    return true;
  }

  synchronized void release(int context, int count) {
    held.clear(context / EACH, context / EACH + count);
  }

  private boolean isFree(long ticket, int count) {
    int first = slotOf(ticket);
    for (int slot = first; slot < first + count; slot++) {
      if (slot == slots || held.get(slot)) return false;
    }
    return true;
  }
}
