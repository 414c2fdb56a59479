package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For short equal shares and several ranks a host. The leaders trade all that their hosts have for
 * each other, so there is at most one message from host to host instead of one from rank to rank. A
 * leader holds its host's data twice.
 */
final class HostAllToAll {
  private HostAllToAll() {}

  static void run(Exchange x, MemorySegment in, MemorySegment out, long share) {
    Team all = x.team();
    Hosts hosts = all.hosts();
    int ranks = x.size();
    long row = ranks * share;
    x.among(hosts.neighbours);
    int here = x.size();
    boolean leads = x.rank() == 0;
    MemorySegment first = x.room(Room.OF_HOST, leads ? here * row : 0);
    MemorySegment second = x.room(Room.OF_LEADERS, leads ? here * row : 0);
    Collectives.gather(x, in, 0, first, x.shares(Room.OF_HOST).equal(here, row, 0), 0);
    if (leads) {
      Shares ofRanks = x.shares(Room.OF_HOST).equal(ranks, here * share, 0);
      Shares ofHosts = hosts.byHost(ofRanks, x.shares(Room.OF_LEADERS));
      x.copy(in, 0, first, 0, row);
      sortByReceiver(x, hosts, first, second, share, row);
      Collectives.allToAll(x.among(hosts.leaders), second, ofHosts, first, ofHosts);
      sortIntoRows(x, hosts, first, second, share, row);
    }
    Collectives.deal(
        x.among(hosts.neighbours), second, x.shares(Room.OF_HOST).equal(here, row, 0), out);
    x.among(all);
  }

  /** From a row for each sender here, to the receivers in host order, each with its senders. */
  private static void sortByReceiver(
      Exchange x, Hosts hosts, MemorySegment rows, MemorySegment sorted, long share, long row) {
    long at = 0;
    for (int host = 0; host < hosts.count(); host++) {
      for (int receiver = 0; receiver < hosts.size(host); receiver++) {
        for (int sender = 0; sender < hosts.size(hosts.own()); sender++) {
          x.copy(rows, sender * row + hosts.rank(host, receiver) * share, sorted, at, share);
          at += share;
        }
      }
    }
  }

  /** From what each host sent, sorted as above, to a row for each receiver here. */
  private static void sortIntoRows(
      Exchange x, Hosts hosts, MemorySegment sorted, MemorySegment rows, long share, long row) {
    long at = 0;
    for (int host = 0; host < hosts.count(); host++) {
      for (int receiver = 0; receiver < hosts.size(hosts.own()); receiver++) {
        for (int sender = 0; sender < hosts.size(host); sender++) {
          x.copy(sorted, at, rows, receiver * row + hosts.rank(host, sender) * share, share);
          at += share;
        }
      }
    }
  }
}
