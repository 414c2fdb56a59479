package muster.engine.watch;

import java.util.Collection;
import muster.engine.text.Ranges;
import muster.runtime.message.Outstanding;

/** Ranks and messages in words. Ranks are those of COMM_WORLD. */
final class Phrases {
  private Phrases() {}

  static String ranks(Collection<Integer> ranks) {
    return (ranks.size() == 1 ? "rank " : "ranks ") + Ranges.fold(ranks);
  }

  static String peer(Outstanding open) {
    return open.peer() < 0 ? "any rank" : "rank " + open.peer();
  }

  static String tag(Outstanding open) {
    String communicator = open.isInWorld() ? "" : " on another communicator than COMM_WORLD";
    if (open.isCollective()) return "in a collective" + communicator;
    return (open.tag() < 0 ? "with any tag" : "with tag " + open.tag()) + communicator;
  }

  static String envelope(Outstanding open) {
    return "from " + peer(open) + " " + tag(open);
  }
}
