package muster.transport.tcp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import muster.libc.Descriptors;
import muster.libc.Errno;
import muster.libc.PollSet;
import muster.libc.Sockets;
import muster.transport.Doorbell;
import muster.transport.Member;
import muster.transport.TransportException;
import muster.transport.param.Catalog;
import muster.transport.tcp.Handshake.State;
import org.jspecify.annotations.Nullable;

/**
 * Makes and accepts a rank's connections on a thread of its own, so that a rank that is computing
 * still answers within its peers' deadlines.
 */
final class Connector implements Runnable {
  /** Long, because a peer that has accepted may only be collecting garbage or short of a core. */
  private static final int HANDSHAKE_SECONDS = 30;

  /** Callers that have proved nothing, beyond one for each rank, before the oldest is dropped. */
  private static final int SPARE_CALLERS = 64;

  private static final int LISTENER_POSITION = 1;
  private static final int DEADLINE_CHECK_MILLIS = 100;

  /** What the rank's own thread is told. */
  sealed interface Event {}

  record Connected(int peer, int fd) implements Event {}

  record PassedOver(String message) implements Event {}

  record Failed(RuntimeException cause) implements Event {}

  /** An accepted connection has no dial. */
  private record Attempt(Handshake handshake, @Nullable Dial dial, long startNanos) {}

  private final Member member;
  private final Roster roster;
  private final ListeningPort port;
  private final Doorbell ownerBell;
  private final long connectSeconds;
  private final Doorbell bell = new Doorbell();
  private final Thread thread = new Thread(this, "muster-connector");
  private final Queue<Integer> wanted = new ConcurrentLinkedQueue<>();
  private final Queue<Integer> finished = new ConcurrentLinkedQueue<>();
  private final Queue<Event> events = new ConcurrentLinkedQueue<>();
  private volatile boolean closing;

  private final Sockets sockets = new Sockets();
  private final Descriptors descriptors = new Descriptors();
  private final List<Attempt> attempts = new ArrayList<>();
  private final BitSet connected = new BitSet();
  private final Set<Integer> failedAddresses = new HashSet<>();
  private final LinkWatch watch;

  Connector(Member member, Roster roster, ListeningPort port, Doorbell ownerBell) {
    this.member = member;
    this.roster = roster;
    this.port = port;
    this.ownerBell = ownerBell;
    connectSeconds = member.parameters().number(Catalog.TCP_CONNECT_TIMEOUT);
    watch = new LinkWatch(member, roster, sockets);
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  void dial(int peer) {
    wanted.add(peer);
    bell.ring();
  }

  /**
   * Closes a connection, which only this thread can do without its watch seeing the number reused.
   */
  void hangUp(int fd) {
    finished.add(fd);
    bell.ring();
  }

  @Nullable Event nextEvent() {
    return events.poll();
  }

  void close() {
    closing = true;
    bell.ring();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (!thread.isAlive()) closeFinished();
  }

  @Override
  public void run() {
    try {
      while (!closing) step();
    } catch (RuntimeException e) {
      tell(new Failed(e));
    } finally {
      for (Attempt attempt : attempts) descriptors.close(attempt.handshake().fd());
      descriptors.close(port.fd());
      bell.close();
    }
  }

  private void step() {
    PollSet ready = bell.prepare();
    ready.add(port.fd(), PollSet.READABLE);
    List<Attempt> polled = List.copyOf(attempts);
    for (Attempt each : polled) ready.add(each.handshake().fd(), each.handshake().awaitedEvent());
    int quietMillis = watch.isEmpty() ? -1 : LinkWatch.PERIOD_MILLIS;
    bell.sleep(polled.isEmpty() ? quietMillis : DEADLINE_CHECK_MILLIS);
    closeFinished();
    TransportException deadLink = watch.check();
    if (deadLink != null) tell(new Failed(deadLink));

    attempts.clear();
    for (int i = 0; i < polled.size(); i++) {
      Attempt attempt = polled.get(i);
      if (ready.isReady(LISTENER_POSITION + 1 + i)) {
        attempt.handshake().advance();
      } else {
        failIfLate(attempt);
      }
      settle(attempt);
    }
    if (ready.isReady(LISTENER_POSITION)) accept();
    for (Integer peer = wanted.poll(); peer != null; peer = wanted.poll()) {
      if (connected.get(peer)) continue;
      connect(
          new Dial(
              member.host(),
              roster.hostOf(peer),
              peer,
              roster.portOf(peer),
              roster.pathsTo(peer),
              failedAddresses));
    }
  }

  private void closeFinished() {
    for (Integer fd = finished.poll(); fd != null; fd = finished.poll()) {
      watch.remove(fd);
      descriptors.close(fd);
    }
  }

  private void failIfLate(Attempt attempt) {
    boolean connecting = attempt.handshake().state() == State.CONNECTING;
    long seconds = connecting ? connectSeconds : connectSeconds + HANDSHAKE_SECONDS;
    if (System.nanoTime() - attempt.startNanos() > TimeUnit.SECONDS.toNanos(seconds)) {
      attempt
          .handshake()
          .fail((connecting ? "no answer in " : "no handshake in ") + seconds + " s");
    }
  }

  /** Hands a finished attempt over, drops a failed or needless one, and keeps the rest. */
  private void settle(Attempt attempt) {
    Handshake handshake = attempt.handshake();
    Dial dial = attempt.dial();
    int peer = handshake.peer();
    // A needless caller is declined, never hung up on, or it would report a failure.
    if (dial != null && connected.get(peer)) {
      descriptors.close(handshake.fd());
      return;
    }
    if (handshake.state() == State.PROVEN) handshake.choose(!connected.get(peer));
    switch (handshake.state()) {
      case CHOSEN -> {
        connected.set(peer);
        watch.add(peer, handshake.fd());
        if (dial != null && dial.hasPassedOver()) tell(new PassedOver(dial.passedOver()));
        tell(new Connected(peer, handshake.fd()));
      }
      case DECLINED -> descriptors.close(handshake.fd());
      case FAILED -> {
        descriptors.close(handshake.fd());
        if (dial != null) retry(dial, handshake.failure());
      }
      default -> attempts.add(attempt);
    }
  }

  private void retry(Dial dial, String why) {
    failedAddresses.add(dial.current().to().address().address());
    if (dial.moveOn(why)) {
      connect(dial);
    } else {
      tell(new Failed(dial.unreachable()));
    }
  }

  private void connect(Dial dial) {
    settle(new Attempt(dial.connect(roster, sockets), dial, System.nanoTime()));
  }

  private void accept() {
    int fd = sockets.accept(port.fd());
    if (fd == Errno.EMFILE && !dropOldestCaller(0)) {
      throw new TransportException(
          "too-many-files",
          "a rank on " + member.host() + " has too many open files to accept a connection",
          "raise ulimit -n on the host");
    }
    if (fd < 0) return;
    dropOldestCaller(roster.size() + SPARE_CALLERS);
    attempts.add(new Attempt(new Handshake(roster, sockets, fd, -1), null, System.nanoTime()));
  }

  private boolean dropOldestCaller(int toKeep) {
    List<Attempt> callers = new ArrayList<>();
    for (Attempt each : attempts) {
      if (each.dial() == null && each.handshake().state() != State.AWAITING_CHOICE) {
        callers.add(each);
      }
    }
    if (callers.size() <= toKeep) return false;
    attempts.remove(callers.getFirst());
    descriptors.close(callers.getFirst().handshake().fd());
    return true;
  }

  private void tell(Event event) {
    events.add(event);
    ownerBell.ring();
  }
}
