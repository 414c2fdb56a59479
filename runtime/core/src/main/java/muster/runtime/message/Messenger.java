package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntSupplier;
import muster.runtime.control.JobControl;
import muster.transport.FrameReader;
import muster.transport.Listener;
import muster.transport.Member;
import muster.transport.Network;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/**
 * Tagged messages of bytes between the job's ranks, over whichever transport joins each pair. One
 * thread uses it at a time, and messages move only while that thread is in here.
 */
public final class Messenger {
  /** As a source or a tag, matches all. */
  public static final int ANY = -1;

  /** Contexts are numbered below this. */
  public static final int CONTEXTS = Header.CONTEXTS;

  /** Keeps a call that must not block from serving a flood for ever. */
  private static final int MOST_STEPS_A_DRAIN = 1024;

  private final Matcher matcher = new Matcher();
  private final Pools pools = new Pools();
  private final ArrayDeque<Outbox> backlog = new ArrayDeque<>();
  private final @Nullable Inbox[] inboxes;
  private final @Nullable Outbox[] outboxes;
  private final long creditOfEachPeer;
  private final Network network;
  private final Idler idler;

  public Messenger(Member member, JobControl control) {
    inboxes = new Inbox[member.size()];
    outboxes = new Outbox[member.size()];
    creditOfEachPeer = member.parameters().number(Catalog.UNEXPECTED_LIMIT) / member.size();
    Callbacks callbacks = new Callbacks(control);
    network = new Network(member, control, callbacks);
    idler = new Idler(network, callbacks);
  }

  /** Starts a send. A synchronous one is done only once its receive has been posted. */
  public Transfer send(
      int peer,
      int context,
      int tag,
      MemorySegment memory,
      long offset,
      long bytes,
      boolean synchronous) {
    Outbox outbox = outbox(peer);
    // Credit may be waiting unread, if this rank has done nothing but send.
    if (outbox.lacksCreditFor(bytes)) drain();
    return outbox.send(context, tag, memory, offset, bytes, synchronous);
  }

  public Receive receive(
      int peer, int context, int tag, MemorySegment memory, long offset, long capacity) {
    Receive receive = pools.receive();
    receive.start(memory, offset, capacity);
    Arrival arrival = matcher.findArrival(context, peer, tag);
    if (arrival == null) {
      matcher.post(receive, context, peer, tag);
    } else {
      matcher.take(arrival);
      inbox(arrival.source).pair(arrival, receive);
      flush();
    }
    return receive;
  }

  /** The message that such a receive would get now. It is valid until the next call. */
  public @Nullable Envelope peek(int peer, int context, int tag) {
    return matcher.findArrival(context, peer, tag);
  }

  /** Withdraws a receive and returns true, unless a message has matched it. */
  public boolean cancel(Receive receive) {
    if (!receive.entry.isLinked()) return false;
    matcher.withdraw(receive);
    receive.done = true;
    return true;
  }

  public void await(Transfer transfer) {
    while (!transfer.done) waitStep();
  }

  /** One turn of a loop that waits for something. */
  public void waitStep() {
    if (progress() > 0) {
      idler.reset();
    } else {
      idler.idle();
    }
  }

  /** Does what can be done without waiting, for a caller that will ask again. */
  public void poll() {
    if (drain()) {
      idler.reset();
    } else {
      idler.pause();
    }
  }

  /** Takes back a transfer that is done. */
  public void recycle(Transfer transfer) {
    pools.recycle(transfer);
  }

  /** Ends a wait's sleep, from any thread. */
  public void wake() {
    network.wake();
  }

  public void close() {
    network.close();
  }

  private boolean drain() {
    int steps = 0;
    while (steps < MOST_STEPS_A_DRAIN && progress() > 0) steps++;
    return steps > 0;
  }

  private int progress() {
    int work = network.poll();
    return backlog.isEmpty() ? work : work + flush();
  }

  private int flush() {
    int work = 0;
    for (int waiting = backlog.size(); waiting > 0; waiting--) {
      Outbox outbox = backlog.remove();
      if (outbox.flush()) work++;
      if (!outbox.isEmpty()) backlog.add(outbox);
    }
    return work;
  }

  Outbox outbox(int peer) {
    Outbox outbox = outboxes[peer];
    if (outbox == null) {
      outbox = new Outbox(network.link(peer), pools, backlog, creditOfEachPeer);
      outboxes[peer] = outbox;
    }
    return outbox;
  }

  private Inbox inbox(int peer) {
    Inbox inbox = inboxes[peer];
    if (inbox == null) {
      inbox = new Inbox(peer, this, matcher, pools, creditOfEachPeer);
      inboxes[peer] = inbox;
    }
    return inbox;
  }

  /** A class and not lambdas, each of which would be linked as the rank starts. */
  private final class Callbacks implements Listener, IntSupplier {
    private final JobControl control;
    private final Set<String> warned = new HashSet<>();

    Callbacks(JobControl control) {
      this.control = control;
    }

    @Override
    public FrameReader readerOf(int peer) {
      return inbox(peer);
    }

    @Override
    public void warn(String id, String message) {
      if (warned.add(message)) control.warn(id, message);
    }

    @Override
    public int getAsInt() {
      return progress();
    }
  }
}
