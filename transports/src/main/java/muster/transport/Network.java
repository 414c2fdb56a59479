package muster.transport;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntSupplier;
import muster.libc.Platform;
import muster.libc.PollSet;
import muster.transport.guest.Contact;
import muster.transport.guest.Guests;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;
import muster.transport.self.SelfLink;
import muster.transport.sm.Mailbox;
import muster.transport.sm.SharedMemoryTransport;
import muster.transport.tcp.ListeningPort;
import muster.transport.tcp.TcpTransport;
import muster.transport.verbs.Adapters;
import muster.transport.verbs.VerbsTransport;
import org.jspecify.annotations.Nullable;

/** The transports of one rank, behind one face. Only those that the job needs are opened. */
public final class Network {
  private final Member member;
  private final Listener listener;
  private final Directory directory;
  private final Doorbell doorbell;
  private final @Nullable Transport sharedMemory;
  private final @Nullable VerbsTransport verbs;
  private final @Nullable Transport tcp;
  private final @Nullable Transport simulated;
  private final List<Transport> all = new CopyOnWriteArrayList<>();
  private @Nullable Guests guests;

  /** Opens the transports and meets the other ranks. Fails at once if one is out of reach. */
  public Network(Member member, Rendezvous rendezvous, Listener listener) {
    if (!Platform.isSupported()) {
      throw new TransportException(
          "unsupported-platform",
          "ranks run only on Linux, on x86-64 or AArch64",
          "run the job on Linux hosts");
    }
    this.member = member;
    this.listener = listener;
    doorbell = new Doorbell();
    PathChooser chooser = new PathChooser(member.parameters());
    simulated = rendezvous.simulated(listener);
    Endpoints own =
        simulated == null
            ? Endpoints.open(member, chooser)
            : new Endpoints(null, null, null, List.of());
    directory =
        new Directory(member, chooser, rendezvous.exchangeCards(own.card(doorbell).encode()));

    Mailbox mailbox = own.mailbox();
    Adapters adapters = own.adapters();
    ListeningPort port = own.port();
    sharedMemory =
        mailbox == null
            ? simulated
            : new SharedMemoryTransport(member, directory, mailbox, listener);
    verbs =
        adapters == null || adapters.isEmpty()
            ? null
            : new VerbsTransport(
                member, directory, adapters, rendezvous, listener, this::insteadOfVerbs);
    tcp = port == null ? null : new TcpTransport(member, directory, port, doorbell, listener);
    if (sharedMemory != null) all.add(sharedMemory);
    if (verbs != null) all.add(verbs);
    if (tcp != null) all.add(tcp);
    if (simulated == null) checkRouteToEachHost();
  }

  private void checkRouteToEachHost() {
    Set<String> hosts = new HashSet<>();
    for (int peer = 0; peer < member.size(); peer++) {
      if (peer == member.rank() || !hosts.add(member.hostOf(peer))) continue;
      Route route = directory.routeTo(peer);
      if (transportOf(route, peer).equals(tcp) && directory.expectsVerbs(peer)) {
        warnOfTcp(route.ruledOut().getLast());
      }
    }
  }

  private Transport transportOf(Route route, int peer) {
    TransportKind kind = route.transport();
    Transport transport =
        kind == TransportKind.SM ? sharedMemory : kind == TransportKind.OPENIB ? verbs : tcp;
    if (kind != null && transport != null) return transport;
    String pair =
        member.sharesHostWith(peer)
            ? "the ranks on " + member.host() + " cannot reach each other"
            : member.host() + " cannot reach " + member.hostOf(peer);
    throw new TransportException(
        "no-route",
        pair + ": " + String.join("; ", route.ruledOut()),
        "allow a transport and a network that the hosts share");
  }

  private Link insteadOfVerbs(int peer, String why) {
    Link link = transportOf(directory.tcpRouteTo(peer, List.of(why)), peer).link(peer);
    warnOfTcp(why);
    return link;
  }

  private void warnOfTcp(String whyNotVerbs) {
    listener.warn("verbs-passed-over", whyNotVerbs + "; using tcp instead");
  }

  public String hostOf(int peer) {
    if (guests == null || peer < member.size()) return member.hostOf(peer);
    // Ranks of different worlds share no memory, and their worlds may not name a host alike.
    Contact guest = guests.contactOf(peer);
    return guest.address().host() + " in " + guest.world();
  }

  /** Null until {@link #openToGuests}. */
  public @Nullable Guests guests() {
    return guests;
  }

  /** Starts to listen for the ranks of other worlds, if that has not been done. */
  public Guests openToGuests() {
    if (guests == null) {
      guests = new Guests(member, doorbell, listener);
      all.add(guests.transport());
    }
    return guests;
  }

  public Link link(int peer) {
    if (simulated != null && peer != member.rank()) return simulated.link(peer);
    if (guests != null && peer >= member.size()) return guests.transport().link(peer);
    return peer == member.rank()
        ? new SelfLink(listener.readerOf(peer))
        : transportOf(directory.routeTo(peer), peer).link(peer);
  }

  /** See {@link Transport#poll}. */
  public int poll() {
    // Separate call sites let the JIT inline each transport.
    int work = sharedMemory == null ? 0 : sharedMemory.poll();
    if (verbs != null) work += verbs.poll();
    if (guests != null) work += guests.transport().poll();
    return tcp == null ? work : work + tcp.poll();
  }

  /**
   * Sleeps until something may have arrived, a full link may have room, or the time is up.
   *
   * @param lastLook runs once peers know to wake this rank; any work that it does cancels the sleep
   * @return the work that it did
   */
  public int sleep(int millis, IntSupplier lastLook) {
    PollSet descriptors = doorbell.prepare();
    for (int i = 0; i < all.size(); i++) all.get(i).beforeSleep(descriptors);
    int work = lastLook.getAsInt();
    if (work == 0) doorbell.sleep(millis);
    for (int i = 0; i < all.size(); i++) all.get(i).afterSleep();
    return work;
  }

  /** Ends a sleep, from any thread. */
  public void wake() {
    doorbell.ring();
  }

  public void close() {
    for (Transport transport : all) transport.close();
    doorbell.close();
  }
}
