package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message, or the offer of one, that came before its receive. */
public final class Arrival {
  static final int EAGER = -1;

  /** One for each of the patterns that match it: see {@link Matcher}. */
  final List<MatchTable.Entry<Arrival>> entries = List.of(entry(), entry(), entry(), entry());

  int source;
  int context;
  int tag;
  long length;

  /** The sender's ticket for an offer, or EAGER. */
  int ticket;

  /** Where an offered message lies, if its sender shares that memory. */
  long place;

  MemorySegment copy = MemorySegment.NULL;
  boolean whole;

  /** The receive that matched while the payload was still coming in. */
  @Nullable Receive taker;

  Arrival() {}

  public Envelope envelope() {
    return new Envelope(source, tag, length);
  }

  private MatchTable.Entry<Arrival> entry() {
    return new MatchTable.Entry<>(this);
  }
}
