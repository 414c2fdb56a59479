package muster.transport.verbs;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muster.libc.PollSet;
import muster.libc.RawMemory;
import muster.libc.verbs.CompletionQueue;
import muster.libc.verbs.Device;
import muster.transport.Directory;
import muster.transport.Link;
import muster.transport.Listener;
import muster.transport.Member;
import muster.transport.Rendezvous;
import muster.transport.Transport;
import muster.transport.TransportException;
import muster.transport.path.Route.PortPair;
import org.jspecify.annotations.Nullable;

/** Reliable connections over InfiniBand or RoCE, made when a pair first talks. */
public final class VerbsTransport implements Transport {
  /** Looking for letters costs a system call, which a poll of an adapter does not. */
  private static final long NANOS_BETWEEN_LOOKS = 500_000;

  /** Where a pair goes when its verbs path fails to be proved. */
  public interface Fallback {
    Link instead(int peer, String why);
  }

  private final Member member;
  private final Directory directory;
  private final Adapters adapters;
  private final Adapter[] open;
  private final Rendezvous rendezvous;
  private final Listener listener;
  private final Fallback fallback;
  private final @Nullable VerbsLink[] links;
  private final List<VerbsLink> settling = new ArrayList<>();
  private final ArrayDeque<Connection> due = new ArrayDeque<>();
  private long lastLookNanos = System.nanoTime();

  public VerbsTransport(
      Member member,
      Directory directory,
      Adapters adapters,
      Rendezvous rendezvous,
      Listener listener,
      Fallback fallback) {
    this.member = member;
    this.directory = directory;
    this.adapters = adapters;
    this.rendezvous = rendezvous;
    this.listener = listener;
    this.fallback = fallback;
    open = adapters.all();
    links = new VerbsLink[member.size()];
  }

  @Override
  public Link link(int peer) {
    return linkTo(peer);
  }

  private VerbsLink linkTo(int peer) {
    VerbsLink link = links[peer];
    if (link == null) {
      PortPair ports = directory.portsTo(peer);
      link =
          new VerbsLink(
              member, peer, ports, adapters.of(ports.from()), rendezvous, listener.readerOf(peer));
      links[peer] = link;
      settling.add(link);
      link.open(adapters.partitionIndex(ports.from()));
    }
    return link;
  }

  @Override
  public int poll() {
    int work = 0;
    for (Adapter adapter : open) work += complete(adapter);
    for (int waiting = due.size(); waiting > 0; waiting--) {
      Connection connection = due.remove();
      connection.due = false;
      if (!connection.receiver.catchUp()) markDue(connection);
    }
    boolean mayWait = settling.isEmpty() && System.nanoTime() - lastLookNanos < NANOS_BETWEEN_LOOKS;
    return mayWait ? work : work + setUp(work == 0);
  }

  private int complete(Adapter adapter) {
    CompletionQueue completions = adapter.completions;
    int count = completions.poll();
    for (int i = 0; i < count; i++) {
      long id = completions.id(i);
      int buffer = Wire.bufferOf(id);
      int status = completions.status(i);
      if (Adapter.isReceiveBuffer(buffer)) {
        if (status == CompletionQueue.SUCCESS) {
          deliver(adapter.address(buffer), completions.receivedBytes(i));
        }
        adapter.postReceive(buffer);
      } else {
        adapter.free(buffer);
        VerbsLink link = Objects.requireNonNull(links[Wire.peerOf(id)]);
        if (!link.onCompleted(id, status == CompletionQueue.SUCCESS)) throw broken(link, status);
        markDue(link.connection());
      }
    }
    return count;
  }

  private void deliver(long packet, int bytes) {
    long lead = RawMemory.get(packet);
    Connection connection = Objects.requireNonNull(links[Packet.sender(lead)]).connection();
    connection.onPacket(lead, packet, bytes);
    markDue(connection);
  }

  private void markDue(Connection connection) {
    if (!connection.due) due.add(connection);
    connection.due = true;
  }

  private int setUp(boolean completionsDrained) {
    lastLookNanos = System.nanoTime();
    int work = 0;
    for (int i = 0; completionsDrained && i < settling.size(); i++) settling.get(i).failIfLate();
    for (byte[] bytes = rendezvous.nextLetter(); bytes != null; bytes = rendezvous.nextLetter()) {
      ByteBuffer letter = ByteBuffer.wrap(bytes);
      linkTo(VerbsLink.senderOf(letter)).onLetter(letter);
      work++;
    }
    for (int i = settling.size() - 1; i >= 0; i--) {
      if (!settling.get(i).settle()) continue;
      VerbsLink link = settling.remove(i);
      if (link.hasFailed()) link.replaceWith(fallback.instead(link.peer(), whyUnusable(link)));
      work++;
    }
    return work;
  }

  /** Both ends word it alike, so that it is shown once. */
  private String whyUnusable(VerbsLink link) {
    String near = member.host() + " (" + link.ports.from().name() + ")";
    String far = member.hostOf(link.peer()) + " (" + link.ports.to().name() + ")";
    return "openib fails between "
        + (member.rank() < link.peer() ? near + " and " + far : far + " and " + near)
        + ": "
        + link.failure()
        + ", so they may be on different fabrics";
  }

  private TransportException broken(VerbsLink link, int status) {
    int port = link.ports.from().number();
    if (!link.adapter.device.port(port).active()) return portDown(link);
    String host = member.hostOf(link.peer());
    String cause = link.adapter.completions.describe(status);
    if (status == CompletionQueue.NO_ANSWER || status == CompletionQueue.FLUSHED) {
      return TransportException.peerLost(
          link.peer(), host, link.ports.to().name() + " no longer answers (" + cause + ")");
    }
    return new TransportException(
        "verbs-failed",
        "a transfer between " + member.host() + " and " + host + " failed: " + cause,
        "--mca btl ^openib");
  }

  private TransportException portDown(VerbsLink link) {
    return new TransportException(
        "port-down",
        link.ports.from().name() + " on " + member.host() + " went down during the job",
        "check its cable and its switch port with ibstat");
  }

  @Override
  public void beforeSleep(PollSet descriptors) {
    for (Adapter adapter : open) {
      adapter.registrations.sweep();
      adapter.completions.arm();
      descriptors.add(adapter.completions.descriptor(), PollSet.READABLE);
      descriptors.add(adapter.device.eventDescriptor(), PollSet.READABLE);
    }
  }

  @Override
  public void afterSleep() {
    for (Adapter adapter : open) {
      adapter.completions.clearNotices();
      int port = adapter.device.nextFailure();
      if (port != Device.NO_FAILURE) requireUnused(adapter, port);
    }
  }

  private void requireUnused(Adapter adapter, int port) {
    for (VerbsLink link : links) {
      if (link == null || link.hasFailed() || !link.adapter.equals(adapter)) continue;
      if (port == Device.WHOLE_DEVICE || port == link.ports.from().number()) throw portDown(link);
    }
  }

  @Override
  public void close() {
    for (VerbsLink link : links) {
      if (link != null) link.close();
    }
    adapters.close();
  }
}
