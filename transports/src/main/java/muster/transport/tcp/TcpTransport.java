package muster.transport.tcp;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.libc.Descriptors;
import muster.libc.Epoll;
import muster.libc.PollSet;
import muster.libc.Sockets;
import muster.transport.Doorbell;
import muster.transport.Link;
import muster.transport.Listener;
import muster.transport.Member;
import muster.transport.Transport;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/** Non-blocking sockets, one for each pair of ranks that talk. */
public final class TcpTransport implements Transport {
  /** Up to this many sockets, reading each is cheaper than asking which is readable. */
  private static final int FEW = 2;

  private final Member member;
  private final Roster roster;
  private final Listener listener;
  private final Connector connector;
  private final Sockets sockets = new Sockets();
  private final MemorySegment outgoing =
      Arena.ofAuto().allocate(TcpLink.OUTGOING_BYTES, Long.BYTES);
  private final Map<Integer, TcpLink> links = new HashMap<>();
  private final List<TcpLink> open = new ArrayList<>();
  private final ArrayDeque<TcpLink> due = new ArrayDeque<>();
  private final Set<Integer> parted = ConcurrentHashMap.newKeySet();
  private @Nullable Epoll epoll;
  private boolean someHaveParted;

  public TcpTransport(
      Member member, Roster roster, ListeningPort port, Doorbell doorbell, Listener listener) {
    this.member = member;
    this.roster = roster;
    this.listener = listener;
    connector = new Connector(member, roster, port, doorbell);
    connector.start();
  }

  @Override
  public Link link(int peer) {
    TcpLink link = linkTo(peer);
    if (parted.contains(peer)) {
      link.part();
    } else if (link.fd() == TcpLink.NOT_CONNECTED) {
      connector.dial(peer);
    }
    return link;
  }

  /** Goes on with ending the connection to a peer, if there is one, and returns whether it has. */
  public boolean part(int peer) {
    TcpLink link = links.get(peer);
    if (link != null) link.part();
    if (link == null || link.fd() == TcpLink.NOT_CONNECTED) parted.add(peer);
    return hasParted(peer);
  }

  /** Whether either end has ended it in good order. Any thread may ask. */
  public boolean hasParted(int peer) {
    return parted.contains(peer);
  }

  private void dropParted() {
    someHaveParted = false;
    for (TcpLink link : open) {
      if (!link.hasParted()) continue;
      connector.hangUp(link.fd());
      links.remove(link.peer());
      parted.add(link.peer());
    }
    open.removeIf(TcpLink::hasParted);
    watchAll();
  }

  private void watchAll() {
    if (epoll != null) epoll.close();
    epoll = null;
    due.clear();
    if (open.size() <= FEW) return;
    epoll = new Epoll();
    for (int i = 0; i < open.size(); i++) epoll.add(open.get(i).fd(), i);
    due.addAll(open);
  }

  private TcpLink linkTo(int peer) {
    TcpLink link = links.get(peer);
    if (link == null) {
      long eagerLimit = member.parameters().number(Catalog.TCP_EAGER_LIMIT);
      link = new TcpLink(peer, roster, sockets, outgoing, listener.readerOf(peer), eagerLimit);
      links.put(peer, link);
    }
    return link;
  }

  @Override
  public int poll() {
    Connector.Event event = connector.nextEvent();
    if (event != null) {
      handle(event);
      return 1;
    }
    int work = 0;
    if (epoll != null) {
      work = pollReadable(epoll);
    } else {
      for (int i = 0; i < open.size(); i++) work += poll(open.get(i));
    }
    if (someHaveParted) dropParted();
    return work;
  }

  private int poll(TcpLink link) {
    boolean arrived = link.poll();
    someHaveParted |= link.hasParted();
    return arrived || link.hasParted() ? 1 : 0;
  }

  private int pollReadable(Epoll readable) {
    if (due.isEmpty()) {
      for (int i = readable.poll() - 1; i >= 0; i--) due.add(open.get(readable.key(i)));
    }
    int work = 0;
    for (int i = due.size(); i > 0; i--) {
      TcpLink link = due.remove();
      work += poll(link);
      if (link.hasBufferedFrame()) due.add(link);
    }
    return work;
  }

  private void handle(Connector.Event event) {
    // A pattern switch would be linked at run time, which slows a rank's start.
    if (event instanceof Connector.Connected connection) {
      admit(connection);
    } else if (event instanceof Connector.PassedOver detour) {
      listener.warn("network-passed-over", detour.message());
    } else {
      throw ((Connector.Failed) event).cause();
    }
  }

  private void admit(Connector.Connected connection) {
    TcpLink link = linkTo(connection.peer());
    link.connected(connection.fd(), roster.ownInterfaceAt(sockets.localAddress(connection.fd())));
    open.add(link);
    if (epoll != null) {
      epoll.add(link.fd(), open.size() - 1);
    } else {
      watchAll();
    }
  }

  @Override
  public void beforeSleep(PollSet descriptors) {
    for (int i = 0; i < open.size(); i++) {
      descriptors.add(open.get(i).fd(), open.get(i).awaitedEvents());
    }
  }

  @Override
  public void afterSleep() {}

  @Override
  public void close() {
    connector.close();
    Descriptors descriptors = new Descriptors();
    for (Connector.Event event = connector.nextEvent();
        event != null;
        event = connector.nextEvent()) {
      if (event instanceof Connector.Connected unused) descriptors.close(unused.fd());
    }
    for (TcpLink link : open) descriptors.close(link.fd());
    if (epoll != null) epoll.close();
  }
}
