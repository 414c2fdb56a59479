package muster.transport;

import java.util.List;
import java.util.Objects;
import muster.transport.path.HostFacts;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;
import muster.transport.path.Route.PortPair;
import muster.transport.path.VerbsPort;
import muster.transport.tcp.Roster;

/** The cards of all ranks, read only when a peer is first needed. */
public final class Directory implements Roster {
  private final Member member;
  private final PathChooser chooser;
  private final List<byte[]> cards;

  Directory(Member member, PathChooser chooser, List<byte[]> cards) {
    this.member = member;
    this.chooser = chooser;
    this.cards = cards;
  }

  public Card cardOf(int peer) {
    return Card.decode(cards.get(peer));
  }

  public Route routeTo(int peer) {
    return chooser.choose(factsOf(member.rank()), factsOf(peer), member.sharesHostWith(peer));
  }

  public Route tcpRouteTo(int peer, List<String> ruledOut) {
    return chooser.overTcp(
        factsOf(member.rank()), factsOf(peer), member.sharesHostWith(peer), ruledOut);
  }

  /** Chosen from the lower rank's side, so that both ends of a tie pick the same pair. */
  public PortPair portsTo(int peer) {
    HostFacts lower = factsOf(Math.min(member.rank(), peer));
    HostFacts higher = factsOf(Math.max(member.rank(), peer));
    PortPair ports =
        Objects.requireNonNull(chooser.choose(lower, higher, member.sharesHostWith(peer)).ports());
    return member.rank() < peer ? ports : new PortPair(ports.to(), ports.from());
  }

  @Override
  public int size() {
    return member.size();
  }

  @Override
  public long ownId() {
    return member.rank();
  }

  @Override
  public long idOf(int peer) {
    return peer;
  }

  @Override
  public int peerWith(long id) {
    return id >= 0 && id < member.size() && id != member.rank() ? (int) id : -1;
  }

  @Override
  public String secretWith(int peer) {
    return member.secret();
  }

  @Override
  public String nameOf(int peer) {
    return "rank " + peer;
  }

  @Override
  public String hostOf(int peer) {
    return member.hostOf(peer);
  }

  @Override
  public boolean sharesHostWith(int peer) {
    return member.sharesHostWith(peer);
  }

  @Override
  public int portOf(int peer) {
    return cardOf(peer).port();
  }

  @Override
  public List<Route.Candidate> pathsTo(int peer) {
    return member.detours().reorder(tcpRouteTo(peer, List.of()).candidates());
  }

  @Override
  public String ownInterfaceAt(int address) {
    for (Nic nic : cardOf(member.rank()).nics()) {
      if (nic.address().address() == address) return nic.name();
    }
    return Nic.LOOPBACK.name();
  }

  /** Whether the user would be surprised to find this pair on TCP. */
  boolean expectsVerbs(int peer) {
    if (chooser.asksFor(TransportKind.OPENIB)) return true;
    for (int rank : new int[] {member.rank(), peer}) {
      for (VerbsPort port : cardOf(rank).verbsPorts()) {
        if (chooser.allows(port)) return true;
      }
    }
    return false;
  }

  private HostFacts factsOf(int rank) {
    Card card = cardOf(rank);
    return new HostFacts(member.hostOf(rank), card.nics(), true, card.verbsPorts());
  }
}
