package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import muster.transport.Link;
import org.jspecify.annotations.Nullable;

/**
 * The sending half of the protocol with one peer. A small message goes at once if the peer has
 * credit to hold it; any other is offered, and sent when the peer has posted its receive.
 */
final class Outbox {
  private final Link link;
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

  Send send(
      int context, int tag, MemorySegment memory, long offset, long bytes, boolean synchronous) {
    Send send = pools.send();
    send.start(memory, offset, bytes);
    messages++;
    messageBytes += bytes;
    if (!synchronous && bytes <= eagerLimit && !lacksCreditFor(bytes)) {
      credit -= Pools.cost(bytes);
      frame(send, Header.word0(Header.EAGER, context, tag), 0);
    } else {
      frame(
          send, Header.word0(Header.OFFER, context, tag), Header.word1(tickets.issue(send), bytes));
    }
    if (queue.isEmpty() && write(send)) {
      finish(send);
    } else {
      enqueue(send);
    }
    return send;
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
    frame(send, Header.word0(Header.SIGNAL, context, tag), word);
    if (mayWrite && queue.isEmpty() && write(send)) {
      finish(send);
    } else {
      enqueue(send);
    }
  }

  void onAccept(long word1) {
    Send send = tickets.redeem(Header.ticket(word1));
    send.bytes = Header.length(word1);
    frame(send, Header.word0(Header.DATA, 0, 0), 0);
    enqueue(send);
  }

  void onCredit(long bytes) {
    credit += bytes;
  }

  /** Queues an ACCEPT or a CREDIT. It is called while a frame is read, so it must not write. */
  void answer(int kind, long word1) {
    Send send = pools.send();
    frame(send, Header.word0(kind, 0, 0), word1);
    enqueue(send);
  }

  /** Writes what the link will take, and returns whether it took anything. */
  boolean flush() {
    boolean moved = false;
    for (Send send = queue.peek(); send != null; send = queue.peek()) {
      long before = send.taken;
      if (!write(send)) return moved || send.taken != before;
      queue.remove();
      finish(send);
      moved = true;
    }
    return moved;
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

  private void frame(Send send, long word0, long word1) {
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
    long payload = send.payloadBytes();
    long offset = payload == 0 ? 0 : send.offset;
    if (send.taken == Link.REFUSED) {
      send.taken = link.begin(send.word0, send.word1, send.memory, offset, payload);
    } else {
      send.taken += link.resume(send.memory, offset + send.taken, payload - send.taken);
    }
    return send.taken == payload;
  }

  private void finish(Send send) {
    switch (Header.kind(send.word0)) {
      case Header.EAGER, Header.DATA -> send.done = true;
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
