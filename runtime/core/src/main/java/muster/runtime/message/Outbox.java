package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import muster.runtime.data.Staging;
import muster.transport.Link;
import org.jspecify.annotations.Nullable;

/**
 * The sending half of the protocol with one peer. A small message goes at once if the peer has
 * credit to hold it; any other is offered, and sent when the peer has posted its receive.
 */
final class Outbox {
  /** One copy of shared memory beats two through the ring well below the eager limit. */
  private static final int SHARED_EAGER_FRACTION = 8;

  final Link link;
  private final Pools pools;
  private final ArrayDeque<Outbox> backlog;
  private final long eagerLimit;
  private final ArrayDeque<Send> queue = new ArrayDeque<>(4);
  private final Tickets tickets = new Tickets();
  private long credit;
  private long frames;
  private long messages;
  private long messageBytes;

  /** An outbox is in the backlog exactly while it has frames queued. */
  Outbox(Link link, Pools pools, ArrayDeque<Outbox> backlog, long credit) {
    this.link = link;
    this.pools = pools;
    this.backlog = backlog;
    this.credit = credit;
    eagerLimit = link.eagerLimit();
  }

  boolean lacksCreditFor(long bytes) {
    return bytes <= eagerLimit && Pools.cost(bytes) > credit;
  }

  void send(Send send, boolean synchronous) {
    long bytes = send.bytes;
    messages++;
    messageBytes += bytes;
    send.partsLeft = 1;
    long place =
        bytes > eagerLimit / SHARED_EAGER_FRACTION
            ? link.placeOf(send.memory, send.offset)
            : Link.NOWHERE;
    if (!synchronous && bytes <= eagerLimit && place == Link.NOWHERE && !lacksCreditFor(bytes)) {
      credit -= Pools.cost(bytes);
      frame(send, Header.word0(Header.EAGER, send.context, send.postedTag), 0, bytes);
    } else {
      send.ticket = tickets.issue(send);
      frame(
          send,
          Header.word0(Header.OFFER, send.context, send.postedTag),
          Header.word1(send.ticket, bytes),
          0);
      send.carry(place);
    }
    if (queue.isEmpty() && write(send)) {
      finish(send);
    } else {
      enqueue(send);
    }
  }

  /** See {@link Signals}. */
  void signal(
      int context,
      int tag,
      long word,
      MemorySegment memory,
      long offset,
      long bytes,
      @Nullable Runnable whenSent,
      boolean mayWrite) {
    Send send = pools.send();
    send.start(memory, offset, bytes);
    send.whenSent = whenSent;
    messages++;
    messageBytes += bytes;
    frame(send, Header.word0(Header.SIGNAL, context, tag), word, bytes);
    if (mayWrite && queue.isEmpty() && write(send)) {
      finish(send);
    } else {
      enqueue(send);
    }
  }

  /** Asks the peer to drop an offer. Any other send has gone too far, and completes as usual. */
  void recall(Send offered) {
    if (offered.ticket == Send.NO_TICKET) return;
    Send send = pools.send();
    frame(
        send,
        Header.word0(Header.RECALL, offered.context, offered.postedTag),
        Header.word1(offered.ticket, 0),
        0);
    offered.ticket = Send.NO_TICKET;
    enqueue(send);
  }

  void onRecalled(long word1) {
    tickets.redeem(Header.ticket(word1)).completeCancelled();
  }

  void onAccept(int wanted, long word1, long place) {
    boolean halved = wanted == Header.FIRST_HALF || wanted == Header.SECOND_HALF;
    Send send =
        halved ? tickets.holder(Header.ticket(word1)) : tickets.redeem(Header.ticket(word1));
    long length = Header.length(word1);
    send.ticket = Send.NO_TICKET;
    send.partsLeft = halved ? 2 : 1;
    send.moved = wanted == Header.SECOND_HALF ? Header.half(length) : 0;
    send.bytes = wanted == Header.FIRST_HALF ? Header.half(length) : length;
    send.peerAddress = place == Link.NOWHERE ? place : link.addressOf(place);
    if (send.peerAddress != Link.NOWHERE) {
      frame(send, Header.word0(Header.PLACED, 0, 0), 0, 0);
    } else {
      frameData(
          send,
          wanted == Header.IN_PIECES || send.scattered != null ? Staging.PIECE_BYTES : length);
    }
    enqueue(send);
  }

  void onTaken(long word1) {
    Send send = tickets.redeem(Header.ticket(word1));
    send.ticket = Send.NO_TICKET;
    send.finishPart();
  }

  /** Asks for an offered message, or for a half of it. Like {@link #answer}, it does not write. */
  void accept(int wanted, long word1, long place) {
    Send send = pools.send();
    frame(send, Header.word0(Header.ACCEPT, 0, wanted), word1, 0);
    send.carry(place);
    enqueue(send);
  }

  /** Copies a receive's own part in its turn, so that the sender has begun on the other by then. */
  void take(Receive receive, long word1, long address) {
    Send send = pools.send();
    frame(send, Header.word0(Header.TAKEN, 0, 0), word1, 0);
    send.taker = receive;
    send.peerAddress = address;
    enqueue(send);
  }

  void onCredit(long bytes) {
    credit += bytes;
  }

  /** Queues a frame without a payload. It is called while a frame is read, so it must not write. */
  void answer(int kind, int tag, long word1) {
    Send send = pools.send();
    frame(send, Header.word0(kind, 0, tag), word1, 0);
    enqueue(send);
  }

  /** Writes what the link will take, and returns whether it took anything. */
  boolean flush() {
    boolean moved = false;
    for (Send send = queue.peek(); send != null; send = queue.peek()) {
      if (send.peerAddress != Link.NOWHERE) {
        send.copyDirectly();
        moved = true;
      }
      long before = send.taken;
      if (!write(send)) return moved || send.taken != before;
      moved = true;
      if (Header.kind(send.word0) == Header.DATA && send.moved + send.frameBytes < send.bytes) {
        send.moved += send.frameBytes;
        frameData(send, send.frameBytes);
      } else {
        queue.remove();
        finish(send);
      }
    }
    return moved;
  }

  boolean hasSentAll() {
    return queue.isEmpty() && tickets.areAllRedeemed();
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  long frames() {
    return frames;
  }

  Sending sending() {
    return new Sending(link.way(), messageBytes, messages);
  }

  private void frameData(Send send, long mostBytes) {
    frame(send, Header.word0(Header.DATA, 0, 0), 0, Math.min(mostBytes, send.bytes - send.moved));
  }

  private void frame(Send send, long word0, long word1, long payloadBytes) {
    send.nextFrame(payloadBytes);
    frames++;
    send.word0 = word0;
    send.word1 = word1;
    send.taken = Link.REFUSED;
  }

  private void enqueue(Send send) {
    if (queue.isEmpty()) backlog.add(this);
    queue.add(send);
  }

  private boolean write(Send send) {
    long payload = send.frameBytes;
    MemorySegment memory = send.frameMemory();
    long offset = send.frameOffset();
    if (send.taken == Link.REFUSED) {
      send.taken = link.begin(send.word0, send.word1, memory, offset, payload);
    } else {
      send.taken += link.resume(memory, offset + send.taken, payload - send.taken);
    }
    return send.taken == payload;
  }

  private void finish(Send send) {
    switch (Header.kind(send.word0)) {
      case Header.EAGER, Header.DATA, Header.PLACED -> send.finishPart();
      case Header.OFFER -> {}
      case Header.SIGNAL -> {
        if (send.whenSent != null) send.whenSent.run();
        send.whenSent = null;
        pools.recycle(send);
      }
      default -> pools.recycle(send);
    }
  }
}
