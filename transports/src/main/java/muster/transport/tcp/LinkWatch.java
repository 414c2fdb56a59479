package muster.transport.tcp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.libc.Sockets;
import muster.libc.TcpState;
import muster.transport.Member;
import muster.transport.TransportException;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/**
 * Notices a connection whose other host no longer answers, which TCP takes a quarter of an hour to
 * do. It goes by the other kernel's acknowledgements, and those come whatever the rank there does.
 * TCP_USER_TIMEOUT would not do: it also ends a connection whose receiver only leaves it full.
 */
final class LinkWatch {
  static final int PERIOD_MILLIS = 500;

  private static final int UNANSWERED = 3;
  private static final int MIN_IDLE_SECONDS = 2;

  /** Keeps a rank's probes to about this many a second, however many peers it has. */
  private static final int PROBES_A_SECOND = 64;

  /** The side that can see the cause speaks first. */
  private static final int HEAD_START_MILLIS = 1000;

  private final Member member;
  private final Roster roster;
  private final Sockets sockets;
  private final int limitSeconds;
  private final List<Watched> links = new ArrayList<>();
  private long checkedAt = System.nanoTime();

  private static final class Watched {
    final int peer;
    final int fd;

    /** Since the last check, which leaves time for the latest probe to be answered. */
    boolean suspected;

    Watched(int peer, int fd) {
      this.peer = peer;
      this.fd = fd;
    }
  }

  LinkWatch(Member member, Roster roster, Sockets sockets) {
    this.member = member;
    this.roster = roster;
    this.sockets = sockets;
    limitSeconds = (int) member.parameters().number(Catalog.TCP_SILENCE_TIMEOUT);
  }

  void add(int peer, int fd) {
    if (limitSeconds == 0 || roster.sharesHostWith(peer)) return;
    int idleSeconds = Math.max(MIN_IDLE_SECONDS, links.size() / PROBES_A_SECOND);
    sockets.keepAlive(fd, Math.max(idleSeconds, limitSeconds / 3), Math.max(1, limitSeconds / 12));
    links.add(new Watched(peer, fd));
  }

  void remove(int fd) {
    links.removeIf(link -> link.fd == fd);
  }

  boolean isEmpty() {
    return links.isEmpty();
  }

  /** The first dead link, after which it watches none. */
  @Nullable TransportException check() {
    long now = System.nanoTime();
    if (now - checkedAt < PERIOD_MILLIS * 900_000L) return null;
    checkedAt = now;
    for (Watched link : links) {
      TcpState state = sockets.state(link.fd);
      boolean unanswered = isUnanswered(state);
      TransportException failure = unanswered && link.suspected ? judge(link, state) : null;
      link.suspected = unanswered;
      if (failure != null) {
        links.clear();
        return failure;
      }
    }
    return null;
  }

  /** Silence alone proves nothing: a full window is probed only every two minutes in the end. */
  private static boolean isUnanswered(TcpState state) {
    return state.established() && Math.max(state.retransmits(), state.probes()) >= UNANSWERED;
  }

  private @Nullable TransportException judge(Watched link, TcpState state) {
    long earlyMillis = limitSeconds * 1000L - state.silentMillis();
    if (earlyMillis > HEAD_START_MILLIS) return null;
    String nic = roster.ownInterfaceAt(sockets.localAddress(link.fd));
    String peer = roster.nameOf(link.peer) + " on " + roster.hostOf(link.peer);
    String patience = "; to sit out short breaks, raise " + Catalog.TCP_SILENCE_TIMEOUT.name();
    if (isDown(nic)) {
      return new TransportException(
          TransportException.LINK_DOWN,
          nic + " on " + member.host() + " is down, which cut it off from " + peer,
          "check the cable and the switch port of " + nic + patience);
    }
    // A receiver that is short of memory answers each retransmission, and takes none.
    boolean sentSince = state.silentMillis() - state.sinceSentMillis() > PERIOD_MILLIS;
    if (earlyMillis > 0 || (state.probes() < UNANSWERED && !sentSince)) return null;
    return new TransportException(
        TransportException.LINK_SILENT,
        "the link over " + nic + " to " + peer + " has carried nothing for " + limitSeconds + " s",
        "check the cables, switches and firewalls between the two hosts" + patience);
  }

  private static boolean isDown(String nic) {
    try {
      return Files.readString(Path.of("/sys/class/net", nic, "operstate")).contains("down");
    } catch (IOException cannotTell) {
      return false;
    }
  }
}
