package muster.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import muster.transport.TestCluster.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What every transport must do. */
@ParameterizedClass
@ValueSource(strings = {"sm", "tcp"})
class TransportContractTest {
  private static final MemorySegment NOTHING = MemorySegment.ofArray(new byte[0]);

  @Parameter String transport;

  private TestCluster cluster(int size) {
    return new TestCluster(size, Map.of("btl", "self," + transport));
  }

  @Test
  void framesOfEverySizeArriveWholeAndInOrder() {
    Random random = new Random(1);
    List<byte[]> payloads = new ArrayList<>();
    for (int length = 0; length < 130; length++) payloads.add(new byte[length]);
    for (int power = 8; power <= 22; power++) {
      for (int off : new int[] {-25, -24, -1, 0, 1}) payloads.add(new byte[(1 << power) + off]);
    }
    for (int i = 0; i < 500; i++) payloads.add(new byte[random.nextInt(1 << random.nextInt(18))]);
    payloads.forEach(random::nextBytes);

    for (int to = 0; to < 2; to++) {
      try (TestCluster cluster = cluster(2)) {
        Link link = cluster.network(0).link(to);
        for (int i = 0; i < payloads.size(); i++) {
          MemorySegment heap = MemorySegment.ofArray(payloads.get(i));
          cluster.send(
              link,
              i,
              ~i,
              i % 2 == 0 ? heap : Arena.ofAuto().allocate(heap.byteSize()).copyFrom(heap));
        }
        List<Frame> frames = cluster.receivedBy(to);
        cluster.stepUntil(() -> frames.size() == payloads.size());
        for (int i = 0; i < payloads.size(); i++) {
          assertThat(List.of(frames.get(i).word0(), frames.get(i).word1()))
              .containsExactly((long) i, (long) ~i);
          assertThat(frames.get(i).payload()).isEqualTo(payloads.get(i));
        }
      }
    }
  }

  @Test
  void aReaderThatDoesNotPollPushesBackAndLosesNothing() {
    try (TestCluster cluster = cluster(2)) {
      Link link = cluster.network(0).link(1);
      cluster.send(link, 0, 0, NOTHING);
      long sent = 1;
      while (link.begin(sent, 0, NOTHING, 0, 0) != Link.REFUSED) sent++;
      // Past 65,536 frames, where a ring's sequence numbers start again.
      long total = Math.max(sent + 1, 70_000);
      for (; sent < total; sent++) cluster.send(link, sent, 0, NOTHING);
      cluster.stepUntil(() -> cluster.receivedBy(1).size() == total);
      assertThat(cluster.receivedBy(1).stream().mapToLong(Frame::word0).toArray())
          .isEqualTo(LongStream.range(0, total).toArray());
    }
  }

  @Test
  void ranksThatAllCallEachOtherAtOnceAllGetThrough() {
    int size = 6;
    try (TestCluster cluster = cluster(size)) {
      List<Link> links = new ArrayList<>();
      for (int pair = 0; pair < size * size; pair++) {
        links.add(cluster.network(pair / size).link(pair % size));
      }
      for (int round = 0; round < 3; round++) {
        for (Link link : links) cluster.send(link, round, 0, NOTHING);
      }
      for (int rank = 0; rank < size; rank++) {
        List<Frame> frames = cluster.receivedBy(rank);
        cluster.stepUntil(() -> frames.size() == 3 * size);
        for (int from = 0; from < size; from++) {
          int sender = from;
          assertThat(frames)
              .filteredOn(f -> f.from() == sender)
              .extracting(Frame::word0)
              .containsExactly(0L, 1L, 2L);
        }
      }
    }
  }

  @Test
  void aFrameWakesASleepingRank() throws Exception {
    try (TestCluster cluster = cluster(2)) {
      Link link = cluster.network(0).link(1);
      cluster.send(link, 0, 0, NOTHING);
      cluster.stepUntil(() -> cluster.receivedBy(1).size() == 1);
      CountDownLatch dozing = new CountDownLatch(1);
      CompletableFuture<Integer> sleep =
          CompletableFuture.supplyAsync(() ->
              cluster
                  .network(1)
                  .sleep(
                      Integer.MAX_VALUE,
                      () -> {
                        dozing.countDown();
                        return 0;
                      }));
      dozing.await();
      link.begin(1, 0, NOTHING, 0, 0);
      assertThat(sleep.get(30, TimeUnit.SECONDS)).isZero();
    }
  }

  @Test
  void closingLeavesNoDescriptorOrMapping() throws IOException {
    talkAndClose();
    long before = descriptors();
    talkAndClose();
    assertThat(descriptors()).isEqualTo(before);
    assertThat(Files.readString(Path.of("/proc/self/maps"))).doesNotContain("muster-sm");
  }

  private void talkAndClose() {
    try (TestCluster cluster = cluster(4)) {
      for (int to = 1; to < 4; to++) {
        List<Frame> frames = cluster.receivedBy(to);
        cluster.send(cluster.network(0).link(to), 0, 0, NOTHING);
        cluster.stepUntil(() -> !frames.isEmpty());
      }
    }
  }

  private static long descriptors() throws IOException {
    try (Stream<Path> open = Files.list(Path.of("/proc/self/fd"))) {
      return open.count();
    }
  }
}
