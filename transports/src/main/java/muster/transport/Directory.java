package muster.transport;

import java.util.List;
import muster.transport.path.HostFacts;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;

/** The cards of all ranks, read only when a peer is first needed. */
public final class Directory {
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

  private HostFacts factsOf(int rank) {
    return new HostFacts(member.hostOf(rank), cardOf(rank).nics(), true);
  }
}
