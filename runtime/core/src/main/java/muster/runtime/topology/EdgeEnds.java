package muster.runtime.topology;

import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.data.TypeMap;

/** The edges that have one of their ends at this rank: the other end, and the weight, of each. */
final class EdgeEnds {
  private final int[] pairs;

  private EdgeEnds(int[] pairs) {
    this.pairs = pairs;
  }

  /**
   * Tells each edge's owner of it. They arrive ordered by the rank that gave them, so both ends of
   * parallel edges list them alike.
   */
  static EdgeEnds deliver(Communicator comm, int[] owners, int[] others, int[] weights) {
    int[] sent = new int[comm.size()];
    for (int owner : owners) sent[owner] += 2;
    int[] next = offsets(sent);
    int[] outgoing = new int[2 * owners.length];
    for (int i = 0; i < owners.length; i++) {
      outgoing[next[owners[i]]++] = others[i];
      outgoing[next[owners[i]]++] = weights[i];
    }
    Movements moves = comm.movements();
    int[] received = new int[comm.size()];
    moves.allToAll(sent, moves.sending(1, TypeMap.INT), received, moves.receiving(1, TypeMap.INT));
    int[] starts = offsets(received);
    int[] incoming = new int[starts[comm.size()]];
    moves.allToAll(
        outgoing,
        moves.sending(sent, offsets(sent), TypeMap.INT),
        incoming,
        moves.receiving(received, starts, TypeMap.INT));
    return new EdgeEnds(incoming);
  }

  int[] others() {
    return column(0);
  }

  int[] weights() {
    return column(1);
  }

  private int[] column(int which) {
    int[] values = new int[pairs.length / 2];
    for (int i = 0; i < values.length; i++) values[i] = pairs[2 * i + which];
    return values;
  }

  private static int[] offsets(int[] counts) {
    int[] offsets = new int[counts.length + 1];
    for (int i = 0; i < counts.length; i++) offsets[i + 1] = offsets[i] + counts[i];
    return offsets;
  }
}
