package muster.transport;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import muster.libc.Descriptors;
import muster.libc.Platform;
import muster.libc.PollSet;
import muster.transport.path.HostFacts;
import muster.transport.path.LiveInterfaces;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;
import muster.transport.self.SelfLink;
import muster.transport.sm.Mailbox;
import muster.transport.sm.SharedMemoryTransport;
import muster.transport.tcp.ListeningPort;
import muster.transport.tcp.TcpTransport;
import org.jspecify.annotations.Nullable;

/** The transports of one rank, behind one face. Only those that the job needs are opened. */
public final class Network {
  private final Member member;
  private final Listener listener;
  private final Directory directory;
  private final Doorbell doorbell;
  private final @Nullable Transport sharedMemory;
  private final @Nullable Transport tcp;
  private final List<Transport> all = new ArrayList<>();

  /** Publishes this rank's card and returns those of all ranks. */
  public interface CardExchange {
    List<byte[]> exchange(byte[] card);
  }

  /** Opens the transports and meets the other ranks. Fails at once if one is out of reach. */
  public Network(Member member, CardExchange exchange, Listener listener) {
    if (!Platform.isSupported()) {
      throw new TransportException(
          "unsupported-platform",
          "ranks run only on Linux, on x86-64 or AArch64",
          "run the job on Linux hosts");
    }
    this.member = member;
    this.listener = listener;
    PathChooser chooser = new PathChooser(member.parameters());
    int neighbours = member.neighbours().length;

    boolean spansHosts = neighbours < member.size();
    boolean needsSm = neighbours > 1 && chooser.allows(TransportKind.SM);
    boolean needsTcp =
        (spansHosts || (neighbours > 1 && !needsSm)) && chooser.allows(TransportKind.TCP);

    doorbell = new Doorbell();
    Mailbox mailbox = needsSm ? Mailbox.create(member) : null;
    List<Nic> nics = needsTcp ? LiveInterfaces.list() : List.of();
    ListeningPort port = needsTcp ? listen(member, chooser, nics, spansHosts) : null;
    Card card =
        new Card(
            new Descriptors().processId(),
            mailbox == null ? 0 : mailbox.descriptor(),
            doorbell.descriptor(),
            port == null ? 0 : port.number(),
            nics);
    directory = new Directory(member, chooser, exchange.exchange(card.encode()));

    sharedMemory =
        mailbox == null ? null : new SharedMemoryTransport(member, directory, mailbox, listener);
    tcp = port == null ? null : new TcpTransport(member, directory, port, doorbell, listener);
    if (sharedMemory != null) all.add(sharedMemory);
    if (tcp != null) all.add(tcp);
    requireRouteToEachHost();
  }

  private static ListeningPort listen(
      Member member, PathChooser chooser, List<Nic> nics, boolean spansHosts) {
    List<Nic> usable = chooser.usable(new HostFacts(member.host(), nics, true), true);
    // Within a host only the first is ever dialled, so the others need not hear of the job.
    return ListeningPort.open(
        member, spansHosts || usable.isEmpty() ? usable : usable.subList(0, 1));
  }

  private void requireRouteToEachHost() {
    Set<String> seen = new HashSet<>();
    for (int peer = 0; peer < member.size(); peer++) {
      if (peer != member.rank() && seen.add(member.hostOf(peer))) transportTo(peer);
    }
  }

  private Transport transportTo(int peer) {
    Route route = directory.routeTo(peer);
    Transport transport = route.transport() == TransportKind.SM ? sharedMemory : tcp;
    if (route.transport() != null && transport != null) return transport;
    String pair =
        member.sharesHostWith(peer)
            ? "the ranks on " + member.host() + " cannot reach each other"
            : member.host() + " cannot reach " + member.hostOf(peer);
    throw new TransportException(
        "no-route",
        pair + ": " + String.join("; ", route.ruledOut()),
        "allow a transport and a network that the hosts share");
  }

  public Link link(int peer) {
    return peer == member.rank()
        ? new SelfLink(listener.readerOf(peer))
        : transportTo(peer).link(peer);
  }

  /** See {@link Transport#poll}. */
  public int poll() {
    // Separate call sites let the JIT inline each transport.
    int work = sharedMemory == null ? 0 : sharedMemory.poll();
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
