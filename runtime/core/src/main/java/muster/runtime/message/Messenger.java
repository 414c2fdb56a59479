package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.locks.ReentrantLock;
import muster.runtime.control.JobControl;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.transport.Link;
import muster.transport.Member;
import muster.transport.Network;
import muster.transport.guest.Contact;
import muster.transport.guest.Guests;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/**
 * Tagged messages of bytes between the job's ranks, over whichever transport joins each pair. They
 * move only while a thread is in here.
 */
public final class Messenger {
  /** As a source or a tag, matches all. */
  public static final int ANY = -1;

  /** Contexts are numbered below this. */
  public static final int CONTEXTS = Header.CONTEXTS;

  /** Keeps a call that must not block from serving a flood for ever. */
  private static final int MOST_STEPS_A_DRAIN = 1024;

  /** Both ends must reckon with the same, and their worlds may differ in size and settings. */
  private static final long CREDIT_OF_A_GUEST = 4 << 20;

  private final Matcher matcher = new Matcher();
  private final Pools pools = new Pools();
  private final Tasks tasks = new Tasks();
  private final ArrayDeque<Outbox> backlog = new ArrayDeque<>();
  private @Nullable Inbox[] inboxes;
  private @Nullable Outbox[] outboxes;
  private final Member member;
  private final long creditOfEachPeer;
  private final Network network;
  private final Idler idler;

  /** There is one while the messenger is shared or attended. */
  private @Nullable ReentrantLock lock;

  private @Nullable Attendant attendant;
  private int attendances;
  private @Nullable Signals signals;

  private final @Nullable Waiters waiters;
  private long events;

  private @Nullable StallListener stallListener;

  /** Told, on the blocked thread, of a wait in which nothing has happened for a second. */
  public interface StallListener {
    /** Returns false to be told again a second later. */
    boolean stalled(Awaited awaited, Outstanding subject);
  }

  /** A shared messenger may be used by many threads at once, at the cost of a lock. */
  public Messenger(Member member, JobControl control, boolean shared) {
    this.member = member;
    inboxes = new Inbox[member.size()];
    outboxes = new Outbox[member.size()];
    creditOfEachPeer = member.parameters().number(Catalog.UNEXPECTED_LIMIT) / member.size();
    Callbacks callbacks = new Callbacks(this, control);
    network = new Network(member, control, callbacks);
    idler = new Idler(network, callbacks, member);
    lock = shared ? new ReentrantLock() : null;
    waiters = shared ? new Waiters(this, idler) : null;
  }

  public boolean isShared() {
    return waiters != null;
  }

  /** Whether a transfer may be moved by another thread than the one that started it. */
  public boolean hasLock() {
    return lock != null;
  }

  /** Needs the lock. */
  public Signals signals() {
    if (signals == null) signals = new Signals(this);
    return signals;
  }

  /** Keeps frames moving while no thread is in here. The caller must not hold the lock. */
  public synchronized void attend() {
    if (attendances++ > 0) return;
    if (lock == null) lock = new ReentrantLock();
    attendant = new Attendant(lock, network, () -> network.poll() + flush());
    attendant.start();
  }

  /** Undoes one {@link #attend}. The caller must not hold the lock. */
  public synchronized void stopAttending() {
    if (--attendances == 0) dismissAttendant();
  }

  private void dismissAttendant() {
    enter();
    if (attendant != null) attendant.dismiss();
    attendant = null;
    leave();
    if (!isShared()) lock = null;
  }

  /** Equal for the peers of one host. */
  public String hostOf(int peer) {
    return network.hostOf(peer);
  }

  /** See {@link Link#addressOf}. */
  public long addressOf(int peer, long place) {
    enter();
    try {
      return outbox(peer).link.addressOf(place);
    } finally {
      leave();
    }
  }

  public Inspector inspector() {
    return new Inspector(this, matcher, idler);
  }

  public Member member() {
    return member;
  }

  /** Null unless this rank has met another world. */
  public @Nullable Guests guests() {
    return network.guests();
  }

  /** See {@link Network#openToGuests}. */
  public Guests openToGuests() {
    enter();
    try {
      return network.openToGuests();
    } finally {
      leave();
    }
  }

  /** A process's number as a peer. The rank must be open to guests. */
  public int admit(Contact contact) {
    enter();
    try {
      int peer = Objects.requireNonNull(guests()).admit(contact);
      if (peer >= inboxes.length) {
        outboxes = Arrays.copyOf(outboxes, 2 * peer);
        inboxes = Arrays.copyOf(inboxes, 2 * peer);
      }
      return peer;
    } finally {
      leave();
    }
  }

  /** Whether every send to a peer has left. Needs the lock. */
  public boolean hasSentAll(int peer) {
    Outbox outbox = outboxes[peer];
    return outbox == null || outbox.hasSentAll();
  }

  @Nullable Inbox[] inboxes() {
    return inboxes;
  }

  @Nullable Outbox[] outboxes() {
    return outboxes;
  }

  public void onStall(StallListener listener) {
    stallListener = listener;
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
    enter();
    try {
      Send send = pools.send();
      send.start(memory, offset, bytes);
      return post(send, peer, context, tag, synchronous);
    } finally {
      leave();
    }
  }

  /** Starts to send some items, which the caller has checked, from a byte offset. */
  public Transfer send(
      int peer,
      int context,
      int tag,
      Region source,
      long at,
      int count,
      TypeMap type,
      SendMode mode) {
    enter();
    try {
      Send send = pools.send();
      send.start(source, at, count, type, mode != SendMode.BUFFERED);
      if (mode == SendMode.BUFFERED) send.copyAll();
      return post(send, peer, context, tag, mode == SendMode.SYNCHRONOUS);
    } finally {
      leave();
    }
  }

  private Send post(Send send, int peer, int context, int tag, boolean synchronous) {
    Outbox outbox = outbox(peer);
    // Credit may be waiting unread, if this rank has done nothing but send.
    if (outbox.lacksCreditFor(send.bytes)) drain();
    send.address(peer, context, tag);
    outbox.send(send, synchronous);
    return send;
  }

  public Receive receive(
      int peer, int context, int tag, MemorySegment memory, long offset, long capacity) {
    enter();
    try {
      Receive receive = pools.receive();
      receive.start(memory, offset, capacity);
      return post(receive, peer, context, tag);
    } finally {
      leave();
    }
  }

  /** Starts to receive some items, which the caller has checked, at a byte offset. */
  public Receive receive(
      int peer, int context, int tag, Region target, long at, int count, TypeMap type) {
    enter();
    try {
      Receive receive = pools.receive();
      receive.start(target, at, count, type, true);
      return post(receive, peer, context, tag);
    } finally {
      leave();
    }
  }

  /** Likewise for a message that {@link #take} returned. */
  public Receive receive(Arrival message, Region target, long at, int count, TypeMap type) {
    enter();
    try {
      Receive receive = pools.receive();
      receive.start(target, at, count, type, true);
      receive.address(message.source, message.context, message.tag);
      inbox(message.source).pair(message, receive);
      flush();
      return receive;
    } finally {
      leave();
    }
  }

  private Receive post(Receive receive, int peer, int context, int tag) {
    receive.address(peer, context, tag);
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

  /** The message that such a receive would get now. */
  public @Nullable Envelope peek(int peer, int context, int tag) {
    enter();
    try {
      Arrival arrival = matcher.findArrival(context, peer, tag);
      return arrival == null ? null : arrival.envelope();
    } finally {
      leave();
    }
  }

  /** As {@link #peek}, but from now on no receive or probe matches the message. */
  public @Nullable Arrival take(int peer, int context, int tag) {
    enter();
    try {
      Arrival arrival = matcher.findArrival(context, peer, tag);
      if (arrival != null) matcher.take(arrival);
      return arrival;
    } finally {
      leave();
    }
  }

  /**
   * Withdraws a transfer that nothing has matched, unless it is a send that has left. Once it is
   * done, it tells whether that worked.
   */
  public void cancel(Transfer transfer) {
    enter();
    try {
      if (transfer instanceof Send send) {
        outbox(send.peer).recall(send);
        flush();
      } else if (transfer instanceof Receive receive && receive.entry.isLinked()) {
        matcher.withdraw(receive);
        receive.completeCancelled();
        countEvent();
      }
    } finally {
      leave();
    }
  }

  /** Advances a task now, and then whenever a thread moves messages, until it is done. */
  public void start(Task task) {
    enter();
    try {
      tasks.start(task);
    } finally {
      leave();
    }
  }

  public void await(Awaited awaited) {
    if (lock == null) {
      if (!awaited.isDone()) keepWaiting(awaited);
    } else if (waiters != null) {
      waiters.await(awaited);
    } else {
      // The program's only thread sleeps on the network, which the attendant must then leave alone.
      enter();
      try {
        keepWaiting(awaited);
      } finally {
        leave();
      }
    }
  }

  private void keepWaiting(Awaited awaited) {
    Idler own = idler();
    while (true) {
      int work;
      enter();
      try {
        if (awaited.isDone()) break;
        work = progress();
      } finally {
        leave();
      }
      if (work > 0) {
        own.reset();
      } else if (own.idle(awaited) && reportStall(awaited)) {
        own.stallReported();
      }
    }
    own.reset();
  }

  boolean reportStall(Awaited awaited) {
    enter();
    try {
      if (stallListener == null) return true;
      if (tasks.someMoveByThemselves() || awaited.isDone()) return false;
      Outstanding subject = awaited.subject();
      // A task may hear from any rank, and then send what some other rank waits for.
      return stallListener.stalled(awaited, tasks.isEmpty() ? subject : subject.withAnyPeer());
    } finally {
      leave();
    }
  }

  /** Does what can be done without waiting, for a caller that will ask again. */
  public void poll() {
    enter();
    try {
      if (drain()) return;
    } finally {
      leave();
    }
    idler().yieldIfCrowded();
  }

  /** Takes back a transfer that is done. */
  public void recycle(Transfer transfer) {
    enter();
    try {
      pools.recycle(transfer);
    } finally {
      leave();
    }
  }

  private Idler idler() {
    return waiters == null ? idler : waiters.idler();
  }

  /** Counts what may have ended a wait. */
  long events() {
    return events;
  }

  void countEvent() {
    events++;
  }

  /** Whether a thread is queueing for the lock, which one that polls would keep from it. */
  boolean isWanted() {
    return lock != null && lock.hasQueuedThreads();
  }

  /** Takes the lock that tasks run under, if there is one. Nothing may wait while holding it. */
  @SuppressWarnings("LockNotBeforeTry") // Each caller's try follows at once.
  public void enter() {
    if (lock == null || lock.tryLock()) return;
    Attendant holder = attendant;
    if (holder != null) holder.relieve();
    lock.lock();
  }

  public void leave() {
    if (lock != null) lock.unlock();
  }

  /** Ends a wait's sleep, from any thread. */
  public void wake() {
    network.wake();
    if (waiters != null) waiters.wake();
  }

  public void close() {
    dismissAttendant();
    network.close();
  }

  private boolean drain() {
    int steps = 0;
    while (steps < MOST_STEPS_A_DRAIN && progress() > 0) steps++;
    return steps > 0;
  }

  int progress() {
    if (attendant != null) attendant.standBack();
    int work = network.poll();
    if (!tasks.isEmpty()) work += tasks.advance();
    if (!backlog.isEmpty()) work += flush();
    events += work;
    return work;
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
      outbox = new Outbox(network.link(peer), pools, backlog, creditOf(peer));
      outboxes[peer] = outbox;
    }
    return outbox;
  }

  private long creditOf(int peer) {
    return peer < member.size() ? creditOfEachPeer : CREDIT_OF_A_GUEST;
  }

  Inbox inbox(int peer) {
    Inbox inbox = inboxes[peer];
    if (inbox == null) {
      inbox = new Inbox(peer, this, matcher, pools, creditOf(peer));
      inboxes[peer] = inbox;
    }
    return inbox;
  }
}
