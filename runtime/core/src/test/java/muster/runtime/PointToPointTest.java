package muster.runtime;

import static muster.runtime.data.ElementType.BYTE;
import static muster.runtime.data.ElementType.INT;
import static muster.runtime.message.Messenger.ANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.comm.PointToPoint;
import muster.runtime.comm.Receipt;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.TypeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"sm", "tcp"})
class PointToPointTest {
  private static final int LARGE = 300_000;

  @Parameter String transport;

  private void run(int size, ThreadJob.Program program) {
    ThreadJob.run(size, Map.of("btl", transport), program);
  }

  @Test
  void smallAndLargeMessagesKeepTheirOrderUnderWildcards() {
    int[] lengths = new Random(2).ints(120, 0, 19).map(power -> 1 + (1 << power)).toArray();
    run(
        4,
        world -> {
          if (world.rank() > 0) {
            List<Pending> sends = new ArrayList<>();
            for (int i = 0; i < lengths.length; i++) {
              int[] data = IntStream.range(i, i + lengths[i]).toArray();
              sends.add(world.messages().sendLater(data, data.length, INT, 0, i % 3, false));
            }
            sends.forEach(Pending::await);
            return;
          }
          int[] next = new int[4];
          int[] data = new int[LARGE];
          for (int left = 3 * lengths.length; left > 0; left--) {
            Receipt receipt = world.messages().receive(data, data.length, INT, ANY, ANY);
            int i = next[receipt.source()]++;
            assertThat(receipt.tag()).isEqualTo(i % 3);
            assertThat(Arrays.copyOf(data, (int) receipt.bytes() / 4))
                .isEqualTo(IntStream.range(i, i + lengths[i]).toArray());
          }
        });
  }

  @Test
  void theOldestReceiveThatMatchesGetsTheMessage() {
    int[][] patterns = {{ANY, 5}, {1, 6}, {1, ANY}, {1, 5}, {ANY, ANY}, {1, 5}};
    run(
        2,
        world -> {
          int[][] got = new int[patterns.length][1];
          List<Pending> receives = new ArrayList<>();
          for (int i = 0; world.rank() == 0 && i < patterns.length; i++) {
            receives.add(
                world.messages().receiveLater(got[i], 1, INT, patterns[i][0], patterns[i][1]));
          }
          world.movements().barrier();
          for (int i = 0; world.rank() == 1 && i < patterns.length; i++) {
            world.messages().send(new int[] {i}, 1, INT, 0, i < 5 ? 5 : 6, false);
          }
          receives.forEach(Pending::await);
          if (world.rank() == 0) {
            assertThat(got).isDeepEqualTo(new int[][] {{0}, {5}, {1}, {2}, {3}, {4}});
          }
        });
  }

  @Test
  void manyPendingMessagesAreTakenInAnyOrder() {
    int count = 100_000;
    run(
        2,
        world -> {
          List<Pending> sends = new ArrayList<>();
          for (int tag = 0; world.rank() == 1 && tag < count; tag++) {
            sends.add(world.messages().sendLater(new int[] {-tag}, 1, INT, 0, tag, false));
          }
          int[] value = new int[1];
          for (int tag = count - 1; world.rank() == 0 && tag >= 0; tag--) {
            world.messages().receive(value, 1, INT, tag % 2 == 0 ? 1 : ANY, tag);
            assertThat(value[0]).isEqualTo(-tag);
          }
          sends.forEach(Pending::await);
        });
  }

  @Test
  void aSenderCannotMakeItsReceiverHoldMoreThanTheLimit() {
    ThreadJob.run(
        2,
        Map.of("btl", transport, "pml_unexpected_limit", "1m"),
        world -> {
          byte[] data = new byte[8192];
          List<Pending> sends = new ArrayList<>();
          for (int i = 0; world.rank() == 1 && i < 1000; i++) {
            sends.add(world.messages().sendLater(data, data.length, BYTE, 0, 0, false));
          }
          world.movements().barrier();
          long held = sends.stream().filter(Pending::isDone).count() * data.length;
          if (world.rank() == 1) assertThat(held).isBetween(256L << 10, 512L << 10);
          world.movements().barrier();
          for (int i = 0; world.rank() == 0 && i < 1000; i++) {
            world.messages().receive(data, data.length, BYTE, 1, 0);
          }
          sends.forEach(Pending::await);
          // Credit has come back, or these two sends would wait for each other.
          for (int i = 0; i < 1000; i++) {
            world.messages().send(data, data.length, BYTE, 1 - world.rank(), 1, false);
            world.messages().receive(data, data.length, BYTE, 1 - world.rank(), 1);
          }
        });
  }

  @Test
  void aSynchronousSendWaitsForItsReceive() {
    run(
        2,
        world -> {
          Pending send = world.messages().sendLater(null, 0, INT, 1 - world.rank(), 0, true);
          world.movements().barrier();
          assertThat(send.isDone()).isFalse();
          world.movements().barrier();
          world.messages().receive(null, 0, INT, ANY, 0);
          send.await();
        });
  }

  @Test
  void aProbeDescribesTheMessageAndLeavesIt() {
    run(
        2,
        world -> {
          PointToPoint messages = world.messages();
          assertThat(messages.probeNow(ANY, 8)).isNull();
          Pending send = messages.sendLater(new int[LARGE], LARGE, INT, 1 - world.rank(), 9, false);
          assertThat(messages.probe(ANY, ANY))
              .extracting(Receipt::source, Receipt::tag, Receipt::bytes)
              .containsExactly(1 - world.rank(), 9, 4L * LARGE);
          messages.receive(new int[LARGE], LARGE, INT, ANY, 9);
          assertThat(messages.probeNow(ANY, ANY)).isNull();
          send.await();
        });
  }

  @Test
  void aMessageThatDoesNotFitIsAnErrorAndOverwritesNothing() {
    run(
        2,
        world -> {
          for (int length : new int[] {3, LARGE}) {
            int[] data = {-1, -1, -1};
            Pending receive = world.messages().receiveLater(data, 2, INT, 1 - world.rank(), 0);
            world
                .messages()
                .send(
                    IntStream.range(7, 7 + length).toArray(),
                    length,
                    INT,
                    1 - world.rank(),
                    0,
                    false);
            assertThatThrownBy(() -> receive.await().checked())
                .hasMessageEndingWith(
                    "sent " + 4 * length + " bytes, but the count here makes room for 8");
            assertThat(data).containsExactly(7, 8, -1);
          }
        });
  }

  @Test
  void oneBufferCanBeSentAndReplacedRoundARing() {
    run(
        3,
        world -> {
          int[] data = new int[LARGE];
          Arrays.fill(data, world.rank());
          int from = (world.rank() + 2) % 3;
          world
              .messages()
              .sendAndReceive(
                  data,
                  0,
                  LARGE,
                  TypeMap.INT,
                  (world.rank() + 1) % 3,
                  0,
                  data,
                  0,
                  LARGE,
                  TypeMap.INT,
                  from,
                  0);
          assertThat(Arrays.stream(data).distinct()).containsExactly(from);
        });
  }

  @Test
  void finalizeDeliversASendThatNobodyWaitsFor() {
    run(
        2,
        world -> {
          int[] data = IntStream.range(0, LARGE).map(i -> i * world.rank()).toArray();
          if (world.rank() == 1) {
            world.messages().sendLater(data, LARGE, INT, 0, 0, false);
          } else {
            world.messages().receive(data, LARGE, INT, 1, 0);
            assertThat(data).endsWith(LARGE - 1);
          }
        });
  }

  @Test
  void manyThreadsMayTalkAndMakeCommunicatorsAtOnce() {
    ThreadJob.run(
        3,
        Map.of("btl", transport),
        true,
        world -> {
          List<Callable<Long>> tasks = new ArrayList<>();
          for (int i = 0; i < 4; i++) {
            Communicator own = world.duplicate();
            int seed = i;
            tasks.add(() -> relay(own.duplicate(), seed));
          }
          try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<Long> wrong : threads.invokeAll(tasks)) assertThat(wrong.get()).isZero();
          }
        });
  }

  private static long relay(Communicator comm, int seed) {
    long wrong = 0;
    for (int round = 0; round < 40; round++) {
      int[] data = new int[round % 8 == 0 ? LARGE : 1];
      Arrays.fill(data, seed);
      comm.messages()
          .sendAndReceive(
              data,
              0,
              data.length,
              TypeMap.INT,
              (comm.rank() + 1) % 3,
              0,
              data,
              0,
              data.length,
              TypeMap.INT,
              ANY,
              ANY);
      comm.reductions().allReduce(null, data, data.length, TypeMap.INT, BuiltIn.SUM);
      wrong += Arrays.stream(data).filter(sum -> sum != 3 * seed).count();
    }
    return wrong;
  }

  @Test
  void aSteadyExchangeAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int batch = 2000;
    run(
        2,
        world -> {
          int[] data = new int[100];
          int[] allocating = {1};
          // The first rounds fill the pools and link the downcalls.
          for (int round = 0; round < 500 && allocating[0] > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < batch; i++) {
              world.messages().send(data, data.length, INT, 1 - world.rank(), 0, false);
              world.messages().receive(data, data.length, INT, 1 - world.rank(), 0);
            }
            allocating[0] = (int) ((threads.getCurrentThreadAllocatedBytes() - before) / batch);
            world.reductions().allReduce(null, allocating, 1, TypeMap.INT, BuiltIn.MAX);
          }
          assertThat(allocating[0]).as("bytes a message").isZero();
        });
  }
}
