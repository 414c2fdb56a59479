package muster.transport;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slow, sure way between ranks that exists before any transport does: through the launcher. */
public interface Rendezvous {
  /** Publishes this rank's card and returns those of all ranks. */
  List<byte[]> exchangeCards(byte[] card);

  /** Letters to one rank arrive in order. */
  void post(int peer, byte[] letter);

  /** The next letter for this rank, if one has come. */
  byte @Nullable [] nextLetter();

  /** A transport that reaches every peer in place of the usual ones, as in a simulated job. */
  default @Nullable Transport simulated(Listener listener) {
    return null;
  }
}
