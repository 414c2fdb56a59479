package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import muster.transport.FrameReader;
import muster.transport.Link;
import org.jspecify.annotations.Nullable;

/** The receiving half of the protocol with one peer. */
final class Inbox extends FrameReader implements SignalHandler.Landing {
  private final int peer;
  private final Messenger messenger;
  private final Matcher matcher;
  private final Pools pools;
  private final long creditBatch;
  private final ArrayDeque<Receive> accepted = new ArrayDeque<>(4);
  private @Nullable Receive landingReceive;
  private @Nullable Arrival landingArrival;
  private @Nullable SignalHandler landingSignal;
  private int signalTag;
  private long signalWord;
  private long signalLength;
  private final MemorySegment place = MemorySegment.ofArray(new long[1]);
  private long handshake0;
  private long handshake1;
  private long landingBytes;
  private long creditOwed;
  private long frames;

  Inbox(int peer, Messenger messenger, Matcher matcher, Pools pools, long credit) {
    this.peer = peer;
    this.messenger = messenger;
    this.matcher = matcher;
    this.pools = pools;
    creditBatch = credit / 4;
  }

  @Override
  protected void onHeader(long word0, long word1, long length) {
    switch (Header.kind(word0)) {
      case Header.EAGER -> onEager(Header.context(word0), Header.tag(word0), length);
      case Header.OFFER, Header.ACCEPT -> onHandshake(word0, word1, length);
      case Header.PLACED -> accepted.remove().complete();
      case Header.TAKEN -> messenger.outbox(peer).onTaken(word1);
      case Header.DATA -> onData(length);
      case Header.CREDIT -> messenger.outbox(peer).onCredit(word1);
      case Header.RECALL -> onRecall(Header.context(word0), Header.tag(word0), word1);
      case Header.RECALLED -> messenger.outbox(peer).onRecalled(word1);
      case Header.SIGNAL -> onSignal(Header.context(word0), Header.tag(word0), word1, length);
      default -> throw new IllegalStateException("rank " + peer + " sent an unknown frame");
    }
  }

  private void onSignal(int context, int tag, long word, long length) {
    landingSignal = messenger.signals().handlerOf(context);
    signalTag = tag;
    signalWord = word;
    signalLength = length;
    landingSignal.begin(peer, tag, word, length, this);
  }

  @Override
  public void place(MemorySegment memory, long at) {
    landIn(memory, at);
  }

  private void onEager(int context, int tag, long length) {
    Receive receive = matcher.takeReceive(context, peer, tag);
    if (receive != null && length <= receive.bytes) {
      receive.matched(peer, tag, length);
      landIn(receive, length);
      refund(length);
    } else {
      holdEager(context, tag, length, receive);
    }
  }

  /** Holds a message that has no receive yet, or one too small for it. */
  private void holdEager(int context, int tag, long length, @Nullable Receive tooSmall) {
    Arrival arrival = arrival(tag, length, Arrival.EAGER);
    arrival.copy = pools.copy(length);
    arrival.taker = tooSmall;
    if (tooSmall == null) matcher.keep(arrival, context);
    landingArrival = arrival;
    landIn(arrival.copy, 0);
  }

  private void onHandshake(long word0, long word1, long length) {
    place.set(ValueLayout.JAVA_LONG, 0, Link.NOWHERE);
    handshake0 = word0;
    handshake1 = word1;
    if (length > 0) landIn(place, 0);
  }

  private void endHandshake() {
    long word0 = handshake0;
    long theirPlace = place.get(ValueLayout.JAVA_LONG, 0);
    handshake0 = 0;
    if (Header.kind(word0) == Header.OFFER) {
      onOffer(Header.context(word0), Header.tag(word0), handshake1, theirPlace);
    } else {
      messenger.outbox(peer).onAccept(Header.tag(word0), handshake1, theirPlace);
    }
  }

  private void onOffer(int context, int tag, long word1, long theirPlace) {
    Arrival offer = arrival(tag, Header.length(word1), Header.ticket(word1));
    offer.place = theirPlace;
    Receive receive = matcher.takeReceive(context, peer, tag);
    if (receive == null) {
      matcher.keep(offer, context);
    } else {
      pair(offer, receive);
    }
  }

  private void onData(long length) {
    Receive receive = accepted.element();
    if (receive.moved + length == receive.end) accepted.remove();
    landIn(receive, length);
  }

  private void onRecall(int context, int tag, long word1) {
    Arrival offer = matcher.findOffer(context, peer, tag, Header.ticket(word1));
    if (offer == null) return;
    matcher.take(offer);
    pools.recycle(offer);
    messenger.outbox(peer).answer(Header.RECALLED, 0, word1);
  }

  @Override
  protected void onComplete() {
    frames++;
    messenger.countEvent();
    if (landingReceive != null) {
      landed(landingReceive);
      landingReceive = null;
    } else if (landingArrival != null) {
      Arrival arrival = landingArrival;
      landingArrival = null;
      arrival.whole = true;
      if (arrival.taker != null) pair(arrival, arrival.taker);
    } else if (handshake0 != 0) {
      endHandshake();
    } else if (landingSignal != null) {
      SignalHandler handler = landingSignal;
      landingSignal = null;
      handler.end(peer, signalTag, signalWord, signalLength);
    }
  }

  long frames() {
    return frames;
  }

  /** Gives one of this peer's early messages to the receive that matched it. */
  void pair(Arrival arrival, Receive receive) {
    receive.matched(peer, arrival.tag, arrival.length);
    if (arrival.ticket != Arrival.EAGER) {
      accept(arrival, receive);
    } else if (arrival.whole) {
      receive.take(arrival.copy, receive.bytesReceived());
      receive.complete();
      refund(arrival.length);
    } else {
      arrival.taker = receive;
      return;
    }
    pools.recycle(arrival);
  }

  private void accept(Arrival offer, Receive receive) {
    Outbox outbox = messenger.outbox(peer);
    long bytes = receive.end;
    long word1 = Header.word1(offer.ticket, bytes);
    long own = outbox.link.placeOf(receive.memory, receive.offset);
    long theirs = offer.place == Link.NOWHERE ? Link.NOWHERE : outbox.link.addressOf(offer.place);
    if (theirs == Link.NOWHERE) {
      accepted.add(receive);
      outbox.accept(receive.scattered == null ? Header.WHOLE : Header.IN_PIECES, word1, own);
      return;
    }
    long half = Header.half(bytes);
    if (own == Link.NOWHERE || half == 0) {
      receive.end = 0;
    } else {
      // Whichever way a message goes, a rank copies the same half, which its cache may still hold.
      boolean peerIsFirst = peer < messenger.member().rank();
      receive.moved = peerIsFirst ? 0 : half;
      receive.end = peerIsFirst ? half : bytes;
      accepted.add(receive);
      outbox.accept(peerIsFirst ? Header.FIRST_HALF : Header.SECOND_HALF, word1, own);
    }
    outbox.take(receive, word1, theirs);
  }

  private Arrival arrival(int tag, long length, int ticket) {
    Arrival arrival = pools.arrival();
    arrival.source = peer;
    arrival.tag = tag;
    arrival.length = length;
    arrival.ticket = ticket;
    arrival.whole = false;
    return arrival;
  }

  private void landIn(Receive receive, long length) {
    landingReceive = receive;
    landingBytes = length;
    if (receive.scattered == null) {
      landIn(receive.memory, receive.offset + receive.moved);
    } else {
      landIn(receive.room(length), 0);
    }
  }

  private void landed(Receive receive) {
    if (receive.scattered != null) receive.take(receive.room(landingBytes), landingBytes);
    receive.moved += landingBytes;
    if (receive.moved == receive.end) receive.complete();
  }

  private void refund(long length) {
    creditOwed += Pools.cost(length);
    if (creditOwed >= creditBatch) {
      messenger.outbox(peer).answer(Header.CREDIT, 0, creditOwed);
      creditOwed = 0;
    }
  }
}
