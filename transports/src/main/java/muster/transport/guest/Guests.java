package muster.transport.guest;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.transport.Doorbell;
import muster.transport.Listener;
import muster.transport.Member;
import muster.transport.path.Route.Candidate;
import muster.transport.tcp.ListeningPort;
import muster.transport.tcp.Roster;
import muster.transport.tcp.TcpTransport;

/**
 * The processes of other worlds that a rank has been introduced to. They are numbered as peers from
 * the world's size up, and reached over TCP. A pair proves both its keys, so no job's secret ever
 * leaves it.
 */
public final class Guests implements Roster {
  private final Member member;
  private final Porch porch;
  private final Contact own;
  private final TcpTransport transport;
  private final Map<Integer, Contact> contacts = new ConcurrentHashMap<>();
  private final Map<Long, Integer> connected = new ConcurrentHashMap<>();

  public Guests(Member member, Doorbell doorbell, Listener listener) {
    this.member = member;
    porch = new Porch(member);
    ListeningPort port = porch.listen();
    own = new Contact(member.worldId(), member.rank(), porch.addressOf(port));
    transport = new TcpTransport(member, this, port, doorbell, listener);
  }

  public Contact own() {
    return own;
  }

  public TcpTransport transport() {
    return transport;
  }

  /** The process's number as a peer. It may call from now on. */
  public int admit(Contact contact) {
    if (contact.world() == own.world()) return contact.rank();
    Integer known = connected.get(contact.id());
    if (known != null) return known;
    int peer = member.size() + contacts.size();
    contacts.put(peer, contact);
    connected.put(contact.id(), peer);
    return peer;
  }

  /**
   * Goes on with the farewell to a guest, and returns whether it is over. If the two meet again, it
   * is under a new number.
   */
  public boolean part(int peer) {
    connected.remove(idOf(peer), peer);
    return transport.part(peer);
  }

  /** Those that have been admitted, and that neither end has parted from. */
  public Set<Integer> present() {
    connected.values().removeIf(transport::hasParted);
    return Set.copyOf(connected.values());
  }

  public Contact contactOf(int peer) {
    return Objects.requireNonNull(contacts.get(peer));
  }

  @Override
  public int size() {
    return connected.size();
  }

  @Override
  public long ownId() {
    return own.id();
  }

  @Override
  public long idOf(int peer) {
    return contactOf(peer).id();
  }

  @Override
  public int peerWith(long id) {
    return connected.getOrDefault(id, -1);
  }

  @Override
  public String secretWith(int peer) {
    String here = own.address().key();
    String there = contactOf(peer).address().key();
    return ownId() < idOf(peer) ? here + there : there + here;
  }

  @Override
  public String nameOf(int peer) {
    return "rank " + contactOf(peer).rank() + " of another world";
  }

  @Override
  public String hostOf(int peer) {
    return contactOf(peer).address().host();
  }

  @Override
  public boolean sharesHostWith(int peer) {
    return porch.isHere(contactOf(peer).address());
  }

  @Override
  public int portOf(int peer) {
    return contactOf(peer).address().port();
  }

  @Override
  public List<Candidate> pathsTo(int peer) {
    return porch.pathsTo(contactOf(peer).address());
  }

  @Override
  public String ownInterfaceAt(int address) {
    return porch.interfaceAt(address);
  }
}
