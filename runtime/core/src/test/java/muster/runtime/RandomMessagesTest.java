package muster.runtime;

import static muster.runtime.data.ElementType.INT;
import static muster.runtime.message.Messenger.ANY;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.comm.PointToPoint;
import muster.runtime.comm.Probe;
import muster.runtime.comm.Receipt;
import muster.runtime.comm.RequestState;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import muster.runtime.message.SendMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"sm", "tcp"})
class RandomMessagesTest {
  private static final int RANKS = 3;

  @Parameter String transport;

  /** Blocks of ints with a gap after each, which may be of no length. */
  private record Rows(int length, int gap) {
    static Rows random(Random random) {
      return new Rows(1 + random.nextInt(random.nextBoolean() ? 3 : 40), random.nextInt(3));
    }

    TypeMap type() {
      return TypeMaps.resized(TypeMaps.contiguous(length, TypeMap.INT), 0, 4L * (length + gap));
    }

    /** Room for so many rows, in which the first values count up and all else is -1. */
    int[] holding(int rows, int values, int first) {
      int[] array = new int[rows * (length + gap)];
      Arrays.fill(array, -1);
      for (int i = 0; i < values; i++) array[i / length * (length + gap) + i % length] = first + i;
      return array;
    }
  }

  private record Letter(
      int id, int from, int to, int count, Rows sent, Rows received, SendMode mode, int style) {
    static Letter random(int id, Random random) {
      Rows sent = Rows.random(random);
      return new Letter(
          id,
          random.nextInt(RANKS),
          random.nextInt(RANKS),
          random.nextInt(1 << random.nextInt(1, 18)) / sent.length,
          sent,
          Rows.random(random),
          SendMode.values()[random.nextInt(3)],
          random.nextInt(4));
    }

    int values() {
      return count * sent.length;
    }

    int room() {
      return values() / received.length + 2;
    }
  }

  @Test
  void randomProgramsDeliverWhatASequentialOneWould() {
    ThreadJob.run(
        RANKS,
        Map.of("btl", transport, "pml_unexpected_limit", "1m"),
        world -> {
          world.messages().bufferedSends().attach("room", 1L << 30);
          for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            play(world, IntStream.range(0, 80).mapToObj(i -> Letter.random(i, random)).toList());
          }
          assertThat(world.messages().bufferedSends().detach()).isEqualTo("room");
        });
  }

  /** Every rank goes through one list, so a letter is sent before anyone waits for it. */
  private static void play(Communicator world, List<Letter> letters) {
    List<Runnable> atTheEnd = new ArrayList<>();
    for (Letter letter : letters) {
      if (letter.from == world.rank()) atTheEnd.add(send(world.messages(), letter)::complete);
      if (letter.to != world.rank()) continue;
      int[] data = letter.received.holding(letter.room(), 0, 0);
      RequestState receive = receive(world.messages(), letter, data);
      if (letter.id % 3 == 0) receive.await();
      atTheEnd.add(() -> {
        assertThat(receive.complete())
            .extracting(Receipt::source, Receipt::tag, Receipt::bytes)
            .containsExactly(letter.from, letter.id % 2, 4L * letter.values());
        assertThat(data)
            .as("%s", letter)
            .isEqualTo(letter.received.holding(letter.room(), letter.values(), letter.id));
      });
    }
    atTheEnd.reversed().forEach(Runnable::run);
  }

  private static RequestState send(PointToPoint messages, Letter letter) {
    int[] data = letter.sent.holding(letter.count, letter.values(), letter.id);
    TypeMap type = letter.sent.type();
    int tag = letter.id % 2;
    RequestState request =
        started(
            letter.style == 0
                ? messages.sendOften(data, 0, letter.count, type, letter.to, tag, letter.mode)
                : messages.sendLater(data, 0, letter.count, type, letter.to, tag, letter.mode));
    if (letter.mode == SendMode.BUFFERED) Arrays.fill(data, 0);
    return request;
  }

  private static RequestState receive(PointToPoint messages, Letter letter, int[] data) {
    TypeMap type = letter.received.type();
    int room = letter.room();
    return started(
        switch (letter.style) {
          case 0 -> messages.receiveOften(data, 0, room, type, letter.from, letter.id % 2);
          case 1 -> messages.probe(letter.from, ANY, true).receive(data, 0, room, type);
          default -> messages.receiveLater(data, 0, room, type, letter.from, ANY);
        });
  }

  private static RequestState started(Pending pending) {
    RequestState request = new RequestState(pending);
    if (!request.isActive()) request.start();
    return request;
  }

  @Test
  void aSendIsEitherCancelledOrDelivered() {
    ThreadJob.run(
        2,
        Map.of("btl", transport),
        world -> {
          PointToPoint messages = world.messages();
          int other = 1 - world.rank();
          List<Pending> sends = new ArrayList<>();
          for (int i = 0; i < 4; i++) {
            sends.add(messages.sendLater(new int[] {i}, 1, INT, other, 0, true));
          }
          Probe first = messages.probe(other, 0, true);
          world.movements().barrier();
          sends.get(0).cancel();
          sends.get(2).cancel();
          sends.get(2).cancel();
          assertThat(sends.get(2).await().isCancelled()).isTrue();
          world.movements().barrier();
          int[] values = {-1, -1, -1};
          first.receive(values, 0, 1, TypeMap.INT).await();
          messages.receive(values, 4, 1, TypeMap.INT, other, 0);
          messages.receive(values, 8, 1, TypeMap.INT, other, 0);
          assertThat(values).containsExactly(0, 1, 3);
          assertThat(sends.stream().map(send -> send.await().isCancelled()))
              .containsExactly(false, false, true, false);
        });
  }

  @Test
  void thousandsOfVirtualThreadsWaitAtOnceAndEachGetsItsMessage() {
    int threads = 3000;
    ThreadJob.run(
        2,
        Map.of("btl", transport),
        true,
        world -> {
          PointToPoint messages = world.messages();
          int other = 1 - world.rank();
          CountDownLatch running = new CountDownLatch(threads);
          try (ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<Integer>> answers = new ArrayList<>();
            for (int i = 0; i < threads; i++) {
              int tag = i;
              answers.add(pool.submit(() -> awaitValue(messages, other, tag, running)));
            }
            running.await();
            world.movements().barrier();
            for (int tag = threads - 1; tag >= 0; tag--) {
              messages.send(new int[] {-tag}, 1, INT, other, tag, tag % 500 == 0);
            }
            for (int tag = 0; tag < threads; tag++) {
              assertThat(answers.get(tag).get()).isEqualTo(-tag);
            }
          }
        });
  }

  private static int awaitValue(PointToPoint messages, int from, int tag, CountDownLatch running) {
    int[] value = {1};
    running.countDown();
    if (tag % 7 == 0) Thread.currentThread().interrupt();
    if (tag % 10 == 0) {
      messages.probe(from, tag, true).receive(value, 0, 1, TypeMap.INT).await();
    } else {
      messages.receive(value, 1, INT, from, tag);
    }
    assertThat(Thread.interrupted()).isEqualTo(tag % 7 == 0);
    return value[0];
  }
}
