package muster.runtime.message;

import static muster.runtime.message.Messenger.ANY;

import java.util.Set;
import muster.transport.TransportException;
import org.jspecify.annotations.Nullable;

/**
 * Pairs messages with receives in MPI's order.
 *
 * <p>Four patterns match a message: its source or any, with its tag or any. A receive is filed
 * under its one pattern and an early message under all four, so neither side ever searches.
 */
final class Matcher {
  /** Credit cannot hold offers back: MPI promises that any pending send can be matched. */
  private static final int MOST_ARRIVALS = 2_000_000;

  private static final int PATTERNS = 4;
  private static final int ANY_SOURCE_BIT = 1;
  private static final int ANY_TAG_BIT = 2;

  private final MatchTable<Receive> posted = new MatchTable<>();
  private final MatchTable<Arrival> early = new MatchTable<>();
  private long postings;
  private int wildcards;
  private int arrivals;

  void post(Receive receive, int context, int source, int tag) {
    receive.order = postings++;
    if (source == ANY || tag == ANY) wildcards++;
    posted.add(receive.entry, context, source, tag);
  }

  /** Removes and returns the oldest receive that this message satisfies. */
  @Nullable Receive takeReceive(int context, int source, int tag) {
    Receive oldest = posted.first(context, source, tag);
    for (int pattern = 1; wildcards > 0 && pattern < PATTERNS; pattern++) {
      Receive other = posted.first(context, sourceIn(pattern, source), tagIn(pattern, tag));
      if (other != null && (oldest == null || other.order < oldest.order)) oldest = other;
    }
    if (oldest != null) withdraw(oldest);
    return oldest;
  }

  void withdraw(Receive receive) {
    if (receive.entry.source() == ANY || receive.entry.tag() == ANY) wildcards--;
    posted.remove(receive.entry);
  }

  void keep(Arrival arrival, int context) {
    if (++arrivals > MOST_ARRIVALS) {
      throw new TransportException(
          "too-many-messages",
          "more than " + MOST_ARRIVALS + " messages wait at one rank for their receives",
          "receive them sooner, or complete sends before starting more");
    }
    arrival.context = context;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      early.add(
          arrival.entries.get(pattern),
          context,
          sourceIn(pattern, arrival.source),
          tagIn(pattern, arrival.tag));
    }
  }

  /** The oldest early message that a receive with this pattern would get. */
  @Nullable Arrival findArrival(int context, int source, int tag) {
    return early.isEmpty() ? null : early.first(context, source, tag);
  }

  @Nullable Arrival findOffer(int context, int source, int tag, int ticket) {
    return early.firstThat(context, source, tag, offer -> offer.ticket == ticket);
  }

  void take(Arrival arrival) {
    arrivals--;
    for (int pattern = 0; pattern < PATTERNS; pattern++) early.remove(arrival.entries.get(pattern));
  }

  Set<Receive> someReceives(int most) {
    return posted.someOwners(most, 1);
  }

  Set<Arrival> someArrivals(int most) {
    return early.someOwners(most, PATTERNS);
  }

  private static int sourceIn(int pattern, int source) {
    return (pattern & ANY_SOURCE_BIT) == 0 ? source : ANY;
  }

  private static int tagIn(int pattern, int tag) {
    return (pattern & ANY_TAG_BIT) == 0 ? tag : ANY;
  }
}
