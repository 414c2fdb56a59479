package muster.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import muster.runtime.ModelBuffer.Items;
import muster.runtime.ModelCall.Form;
import muster.runtime.ModelCall.Kind;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Workspace;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Messenger;
import muster.transport.Member;
import muster.transport.param.Parameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole jobs on one thread and in lock step, so that steps and traffic are counted exactly. */
class ScaleTest {
  private static final class Job implements AutoCloseable {
    final MemoryNetwork network;
    final List<Messenger> messengers = new ArrayList<>();
    final List<Communicator> worlds = new ArrayList<>();

    Job(List<String> hosts, Map<String, String> forced) {
      network = new MemoryNetwork(hosts, true);
      Parameters parameters = Parameters.of(forced);
      for (int rank = 0; rank < hosts.size(); rank++) {
        Member member = new Member(rank, hosts, "secret", parameters);
        messengers.add(new Messenger(member, ThreadJob.control(rank, network), false));
        ProcessGroup all = new ProcessGroup(IntStream.range(0, hosts.size()).toArray(), rank);
        worlds.add(new Communicator(new Workspace(messengers.getLast(), parameters), all));
      }
    }

    /** Checks the result, and returns the length of the longest chain of messages. */
    int steps(Kind kind, int count) {
      Form form = new Form(kind, count, Items.PLAIN, false, false, true, false, 5);
      List<ModelCall> calls = worlds.stream().map(world -> new ModelCall(world, form)).toList();
      int steps = 0;
      for (; !calls.stream().allMatch(ModelCall::isDone); steps++) {
        assertThat(steps).as("steps of %s", kind).isLessThan(200);
        network.tick();
        for (int rank = 0; rank < worlds.size(); rank++) {
          while (network.hasFrameFor(rank)) messengers.get(rank).poll();
        }
      }
      calls.forEach(ModelCall::verify);
      return steps;
    }

    @Override
    public void close() {
      messengers.forEach(Messenger::close);
    }
  }

  private static List<String> hosts(int ranks, int aHost) {
    return IntStream.range(0, ranks).mapToObj(rank -> "node" + rank / aHost).toList();
  }

  private static long memoryInUse() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
        + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
            .mapToLong(BufferPoolMXBean::getMemoryUsed)
            .sum();
  }

  @ParameterizedTest
  @CsvSource({"64, 1", "1024, 1", "1024, 16"})
  void stepsAndConnectionsGrowAsTheLogarithmAndMemoryStaysSmall(int ranks, int aHost) {
    int log = Integer.numberOfTrailingZeros(ranks);
    long before = memoryInUse();
    try (Job job = new Job(hosts(ranks, aHost), Map.of())) {
      for (Kind kind : Kind.values()) {
        boolean goesThereAndBack = aHost > 1 || kind == Kind.REDUCE_SCATTER;
        int steps = job.steps(kind, 1);

        assertThat(steps).as("steps of %s", kind).isBetween(1, goesThereAndBack ? 2 * log : log);
      }
      // In an all-to-all, a leader talks to each other leader.
      int toLeaders = aHost > 1 ? ranks / aHost : 0;
      assertThat(job.network.mostConnections()).isLessThanOrEqualTo(3 * log + toLeaders);
      // A TCP connection to each peer would take 16 KiB apiece for its buffer alone.
      if (ranks == 1024) assertThat((memoryInUse() - before) / ranks).isLessThan(ranks * 256L);
    }
  }

  @ParameterizedTest
  @CsvSource({"aaaabbbb", "abababab"})
  void dataEntersAHostOnceHoweverManyRanksNeedIt(String layout) {
    try (Job job = new Job(List.of(layout.split("")), Map.of())) {
      for (int count : new int[] {1, 5000}) {
        for (Kind kind : List.of(Kind.BCAST, Kind.REDUCE, Kind.ALLREDUCE)) {
          job.steps(kind, count);
          assertThat(job.network.takeMostBytesEntering()).as("%s", kind).isEqualTo(8L * count);
        }
        for (Kind kind : List.of(Kind.GATHER, Kind.SCATTER, Kind.ALLGATHER, Kind.REDUCE_SCATTER)) {
          job.steps(kind, count);
          long sharesOfAHost = 4 * 8L * count;
          assertThat(job.network.takeMostBytesEntering()).as("%s", kind).isEqualTo(sharesOfAHost);
        }
      }
    }
  }

  @Test
  void aParameterForcesItsAlgorithm() {
    Map<String, String> forced = Map.of("coll_allgather_algorithm", "Ring");
    try (Job job = new Job(hosts(64, 4), forced)) {
      assertThat(job.steps(Kind.ALLGATHER, 1)).isEqualTo(63);
    }
  }
}
