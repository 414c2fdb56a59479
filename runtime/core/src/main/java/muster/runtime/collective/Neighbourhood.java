package muster.runtime.collective;

import java.lang.foreign.MemorySegment;
import muster.runtime.topology.Topology;

/** The collectives of a topology: one step, and one message along each edge. */
public final class Neighbourhood {
  private Neighbourhood() {}

  /**
   * A negative rank is a missing neighbour. A Cartesian topology lists the lower and the upper
   * neighbour in each dimension, which may be one rank: what that sends down comes from above, so
   * each pair's receives are posted upper first.
   */
  public static void run(
      Exchange x,
      Topology topology,
      MemorySegment in,
      Shares sent,
      MemorySegment out,
      Shares received) {
    int[] sources = topology.sources();
    int[] destinations = topology.destinations();
    for (int i = 0; i < sources.length; i++) {
      int edge = topology.kind() == Topology.CART ? i ^ 1 : i;
      if (sources[edge] < 0) continue;
      x.receive(sources[edge], out, received.offset(edge), received.bytes(edge));
    }
    for (int edge = 0; edge < destinations.length; edge++) {
      if (destinations[edge] < 0) continue;
      x.send(destinations[edge], in, sent.offset(edge), sent.bytes(edge));
    }
    x.await();
  }
}
