package muster.runtime;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static muster.runtime.data.ElementType.DOUBLE;
import static muster.runtime.data.ElementType.LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import muster.runtime.comm.Communicator;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.Operation;
import muster.runtime.data.TypeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Each reduction against a plain loop over the ranks, with an operation that does not commute. */
@ParameterizedClass
@CsvSource({"sm, 1", "sm, 2", "sm, 3", "tcp, 4", "sm, 5", "tcp, 7", "sm, 10"})
class ReductionsTest {
  /** Each side of the sizes at which an algorithm changes. */
  private static final int[] COUNTS = {0, 1, 7, 2049, 9001, 140_003};

  @Parameter(0)
  String transport;

  @Parameter(1)
  int size;

  /** An element is the map x -> a x + b, and combining composes two. */
  private static final class Compose implements Operation.Custom {
    static long apply(long left, long right) {
      int a = (int) (left >> 32) * (int) (right >> 32);
      int b = (int) (right >> 32) * (int) left + (int) right;
      return (long) a << 32 | Integer.toUnsignedLong(b);
    }

    @Override
    public boolean isCommutative() {
      return false;
    }

    @Override
    public void combine(MemorySegment a, MemorySegment b, int count, TypeMap type) {
      for (int i = 0; i < count; i++) {
        b.setAtIndex(JAVA_LONG, i, apply(a.getAtIndex(JAVA_LONG, i), b.getAtIndex(JAVA_LONG, i)));
      }
    }
  }

  private interface Case {
    /** The send buffer is null for the in-place form, and the operand is then in the other. */
    void run(Communicator world, long[] send, long[] receive, int count);
  }

  private static long[] operand(int rank, int count) {
    return new Random(rank).longs(count).map(value -> value | 1L << 32).toArray();
  }

  private static long[] over(int ranks, int count) {
    long[] result = operand(0, count);
    for (int rank = 1; rank < ranks; rank++) {
      long[] next = operand(rank, count);
      Arrays.setAll(result, i -> Compose.apply(result[i], next[i]));
    }
    return result;
  }

  private void forEachCount(Case test) {
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          for (int count : COUNTS) {
            long[] send = operand(world.rank(), count);
            test.run(world, send, new long[count], count);
            assertThat(send).isEqualTo(operand(world.rank(), count));
            test.run(world, null, send, count);
          }
        });
  }

  @Test
  void allReduceKeepsRankOrder() {
    forEachCount(
        (world, send, receive, count) -> {
          world.reductions().allReduce(send, receive, count, LONG, new Compose());
          assertThat(receive).isEqualTo(over(size, count));
        });
  }

  @Test
  void reduceKeepsRankOrderAtAnyRoot() {
    forEachCount(
        (world, send, receive, count) -> {
          int root = count % size;
          long[] before = receive.clone();
          world.reductions().reduce(send, receive, count, LONG, new Compose(), root);
          assertThat(receive).isEqualTo(world.rank() == root ? over(size, count) : before);
        });
  }

  @Test
  void unlikeCountsAreAnErrorAndNeverASumOfStaleData() {
    ThreadJob.run(
        2,
        Map.of("btl", transport),
        world -> {
          int count = 4 - world.rank();
          assertThatThrownBy(
                  () -> world.reductions().allReduce(null, new long[4], count, LONG, BuiltIn.SUM))
              .hasMessageStartingWith("rank " + (1 - world.rank()) + " sent");
        });
  }

  @Test
  void reduceSumsAtEveryRoot() {
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          for (int root = 0; root < size; root++) {
            long[] bits = {1L << world.rank()};
            world.reductions().reduce(null, bits, 1, LONG, BuiltIn.SUM, root);
            assertThat(bits)
                .containsExactly(world.rank() == root ? (1L << size) - 1 : 1L << world.rank());
          }
        });
  }

  @Test
  void scanCoversTheRanksUpToEach() {
    forEachCount(
        (world, send, receive, count) -> {
          world.reductions().scan(send, receive, count, LONG, new Compose(), false);
          assertThat(receive).isEqualTo(over(world.rank() + 1, count));
        });
  }

  @Test
  void anExclusiveScanLeavesRankZeroAlone() {
    forEachCount(
        (world, send, receive, count) -> {
          long[] before = receive.clone();
          world.reductions().scan(send, receive, count, LONG, new Compose(), true);
          assertThat(receive).isEqualTo(world.rank() == 0 ? before : over(world.rank(), count));
        });
  }

  @Test
  void reduceScatterDealsUnevenShares() {
    forEachCount(
        (world, send, receive, count) -> {
          int[] counts = IntStream.range(0, size).map(rank -> rank % 3 * (count / 32)).toArray();
          counts[size / 2] += count - IntStream.of(counts).sum();
          int first = Arrays.stream(counts, 0, world.rank()).sum();
          world.reductions().reduceScatter(send, receive, counts, LONG, new Compose());
          assertThat(Arrays.copyOf(receive, counts[world.rank()]))
              .isEqualTo(
                  Arrays.copyOfRange(over(size, count), first, first + counts[world.rank()]));
        });
  }

  @Test
  void everyRankGetsTheSameBitsOfAFloatingPointSum() {
    ThreadJob.run(
        size,
        Map.of("btl", transport),
        world -> {
          for (int count : COUNTS) {
            double[] sums = new Random(world.rank()).doubles(count, -1e9, 1e9).toArray();
            world.reductions().allReduce(null, sums, count, DOUBLE, BuiltIn.SUM);
            double[] ofRankZero = sums.clone();
            world.movements().broadcast(ofRankZero, count, DOUBLE, 0);
            assertThat(sums).isEqualTo(ofRankZero);
          }
        });
  }
}
