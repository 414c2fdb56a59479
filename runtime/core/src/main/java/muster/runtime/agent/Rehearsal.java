package muster.runtime.agent;

import java.io.IOException;
import muster.runtime.Rank;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.comm.Pending;
import muster.runtime.comm.PointToPoint;
import muster.runtime.control.JobControls;
import muster.runtime.data.Buffers;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Messenger;
import muster.runtime.message.SendMode;

/**
 * A job of two ranks that goes through the common calls, while the JVM records what to put in the
 * {@link RuntimeCache}. Rank 0 prints where that belongs.
 */
public final class Rehearsal {
  private static final int[] COUNTS = {1, 3, 100, 1000, 20_000};
  private static final int ROUNDS = 600;
  private static final TypeMap DOUBLE = TypeMap.of(ElementType.DOUBLE);

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Rank rank = Rank.join(JobControls.current(), false);
    Communicator world = rank.world();
    int most = 2 * COUNTS[COUNTS.length - 1];
    Object[] buffers = {
      new double[most],
      new double[most],
      Buffers.allocate(8 * most).asDoubleBuffer(),
      Buffers.allocate(8 * most).asDoubleBuffer()
    };
    for (int round = 0; round < ROUNDS; round++) {
      for (int count : COUNTS) {
        exchange(world, buffers[round % 2 * 2], buffers[round % 2 * 2 + 1], count);
      }
    }
    rank.leave();
    // The agent and the other transports share the cache.
    JarClasses.load(System.getProperty("java.class.path"), "muster/");
    if (world.rank() == 0) System.out.println(RuntimeCache.beside(RuntimeCache.ownJar()));
  }

  private static void exchange(Communicator world, Object in, Object out, int count) {
    int other = 1 - world.rank();
    PointToPoint messages = world.messages();
    if (other == 1) messages.send(in, 0, count, DOUBLE, other, 0, SendMode.STANDARD);
    messages.receive(out, 0, count, DOUBLE, other, 0);
    if (other == 0) messages.send(in, 0, count, DOUBLE, other, 0, SendMode.STANDARD);
    Pending receiving = messages.receiveLater(out, 0, count, DOUBLE, Messenger.ANY, 1);
    messages.sendLater(in, 0, count, DOUBLE, other, 1, SendMode.STANDARD).await();
    receiving.await();
    Movements moves = world.movements();
    moves.barrier();
    moves.broadcast(out, count, DOUBLE, count % 2);
    moves.allToAll(in, moves.sending(count, DOUBLE), out, moves.receiving(count, DOUBLE));
    world.reductions().allReduce(in, out, count, DOUBLE, BuiltIn.SUM);
  }
}
