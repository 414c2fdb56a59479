package muster.runtime;

import static muster.runtime.data.ElementType.INT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import muster.runtime.collective.Blocks;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.message.Messenger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

@ParameterizedClass
@CsvSource({"sm, 1", "tcp, 2", "sm, 3", "tcp, 5", "sm, 7", "sm, 10", "sm, 19"})
class MovementsTest {
  private static final int[] COUNTS = {0, 3, 20_001};

  @Parameter(0)
  String transport;

  @Parameter(1)
  int size;

  /** Where the shares lie. Uneven ones are in falling order, with a gap after each. */
  private record Layout(boolean even, int[] counts, int[] offsets, int length) {
    static Layout of(int size, boolean even, IntUnaryOperator countOf) {
      int[] counts = IntStream.range(0, size).map(countOf).toArray();
      int[] offsets = new int[size];
      int length = 0;
      for (int i = 0; i < size; i++) {
        int rank = even ? i : size - 1 - i;
        offsets[rank] = length;
        length += counts[rank] + (even ? 0 : 1);
      }
      return new Layout(even, counts, offsets, length);
    }

    int[] filled(IntFunction<int[]> shareOf) {
      int[] all = new int[length];
      for (int rank = 0; rank < counts.length; rank++) {
        System.arraycopy(shareOf.apply(rank), 0, all, offsets[rank], counts[rank]);
      }
      return all;
    }

    Blocks receiving(Movements moves) {
      return even ? moves.receiving(counts[0], INT) : moves.receiving(counts, offsets, INT);
    }

    Blocks sending(Movements moves) {
      return even ? moves.sending(counts[0], INT) : moves.sending(counts, offsets, INT);
    }
  }

  private interface Case {
    void run(Communicator world, int count, boolean even);
  }

  private static int[] share(int seed, int count) {
    return IntStream.range(0, count).map(i -> 1 + seed * 1_000_003 + i).toArray();
  }

  private void forEachLayout(Case test) {
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          for (int count : COUNTS) {
            test.run(world, count, true);
            test.run(world, count, false);
          }
        });
  }

  private Layout layout(int count, boolean even, int seed) {
    return Layout.of(size, even, rank -> even ? count : (rank + seed) % 3 * count);
  }

  @Test
  void noRankLeavesABarrierBeforeAllHaveEntered() {
    AtomicInteger entered = new AtomicInteger();
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          for (int round = 1; round <= 20; round++) {
            entered.incrementAndGet();
            world.movements().barrier();
            assertThat(entered.get()).isGreaterThanOrEqualTo(round * size);
          }
        });
  }

  @Test
  void aBroadcastReachesEveryRankByTreeAndByPipeline() {
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          for (int root = 0; root < size; root++) {
            int count = root == size / 2 ? 140_001 * (size + 1) : root;
            int[] data = world.rank() == root ? share(root, count) : new int[count];
            world.movements().broadcast(data, count, INT, root);
            assertThat(data).isEqualTo(share(root, count));
          }
        });
  }

  @Test
  void gatherThenScatterReturnsEachShare() {
    forEachLayout(
        (world, count, even) -> {
          Movements moves = world.movements();
          Layout layout = layout(count, even, 1);
          int root = count % size;
          int[] own = share(world.rank(), layout.counts()[world.rank()]);
          int[] back = new int[own.length];
          if (world.rank() == root) {
            int[] all = new int[layout.length()];
            moves.gather(own, own.length, INT, all, layout.receiving(moves));
            assertThat(all).isEqualTo(layout.filled(rank -> share(rank, layout.counts()[rank])));
            moves.scatter(all, layout.sending(moves), back, back.length, INT);
          } else {
            moves.gatherTo(root, own, own.length, INT);
            moves.scatterFrom(root, back, back.length, INT);
          }
          assertThat(back).isEqualTo(own);
        });
  }

  @Test
  void allGatherGivesEveryRankEveryShare() {
    forEachLayout(
        (world, count, even) -> {
          Layout layout = layout(count, even, 1);
          int[] own = share(world.rank(), layout.counts()[world.rank()]);
          int[] all = new int[layout.length()];
          world
              .movements()
              .allGather(own, own.length, INT, all, layout.receiving(world.movements()));
          assertThat(all).isEqualTo(layout.filled(rank -> share(rank, layout.counts()[rank])));
        });
  }

  @Test
  void allToAllTransposesEvenWithinOneArray() {
    forEachLayout(
        (world, count, even) -> {
          Movements moves = world.movements();
          int me = world.rank();
          Layout layout = layout(count, even, me);
          int[] data = layout.filled(to -> share(me * size + to, layout.counts()[to]));
          moves.allToAll(data, layout.sending(moves), data, layout.receiving(moves));
          assertThat(data)
              .isEqualTo(layout.filled(from -> share(from * size + me, layout.counts()[from])));
        });
  }

  @Test
  void aSplitHasItsOwnRanksAndItsOwnMessages() {
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          Communicator half = world.split(world.rank() % 2, -world.rank()).duplicate();
          int[] members = new int[half.size()];
          half.movements()
              .allGather(
                  new int[] {world.rank()}, 1, INT, members, half.movements().receiving(1, INT));
          assertThat(members)
              .isEqualTo(
                  IntStream.iterate(size - 1, r -> r >= 0, r -> r - 1)
                      .filter(r -> r % 2 == world.rank() % 2)
                      .toArray());

          world.messages().send(null, 0, INT, world.rank(), 1, false);
          half.messages().send(null, 0, INT, (half.rank() + 1) % half.size(), 2, false);
          assertThat(half.messages().receive(null, 0, INT, Messenger.ANY, Messenger.ANY).source())
              .isEqualTo(Math.floorMod(half.rank() - 1, half.size()));
          assertThat(world.split(Communicator.UNDEFINED, 0)).isNull();
        });
  }
}
