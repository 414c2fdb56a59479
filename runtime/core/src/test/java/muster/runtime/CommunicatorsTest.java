package muster.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import muster.runtime.attribute.Keyvals;
import muster.runtime.comm.Bridge;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Construction;
import muster.runtime.comm.Duplication;
import muster.runtime.comm.Pending;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.group.Likeness;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Messenger;
import org.junit.jupiter.api.Test;

class CommunicatorsTest {
  static int sum(Communicator comm, int own) {
    int[] value = {own};
    comm.reductions().allReduce(null, value, 1, TypeMap.INT, BuiltIn.SUM);
    return value[0];
  }

  static int[] all(Communicator comm, int own) {
    int[] values = new int[comm.size()];
    comm.movements()
        .allGather(
            new int[] {own}, 1, TypeMap.INT, values, comm.movements().receiving(1, TypeMap.INT));
    return values;
  }

  static void send(Communicator comm, int value, int to) {
    comm.messages().send(new int[] {value}, 1, ElementType.INT, to, 0, false);
  }

  static int receive(Communicator comm, int from) {
    int[] value = new int[1];
    comm.messages().receive(value, 1, ElementType.INT, from, 0);
    return value[0];
  }

  @Test
  void groupsCombineAsSetsInTheStandardsOrder() {
    ProcessGroup all = new ProcessGroup(new int[] {0, 1, 2, 3, 4, 5, 6, 7}, 5);
    ProcessGroup falling = all.include(all.ranksIn(new int[][] {{6, 0, -3}}));
    ProcessGroup some = all.include(all.ranksIn(new int[][] {{1, 3, 1}, {5, 8, 2}}));
    assertThat(inAll(falling, all)).containsExactly(6, 3, 0);
    assertThat(inAll(falling.union(some), all)).containsExactly(6, 3, 0, 1, 2, 5, 7);
    assertThat(inAll(some.intersection(falling), all)).containsExactly(3);
    assertThat(inAll(all.exclude(new int[] {7, 0}).difference(some), all)).containsExactly(4, 6);
    assertThat(all.translate(new int[] {3, 4, 7, -2}, falling))
        .containsExactly(1, Communicator.UNDEFINED, Communicator.UNDEFINED, -2);
    assertThat(ProcessGroup.EMPTY.union(some).rank()).isEqualTo(3);
    assertThat(falling.rank()).isEqualTo(Communicator.UNDEFINED);
    assertThat(falling.compare(all.include(new int[] {0, 3, 6}))).isEqualTo(Likeness.SIMILAR);
    assertThat(some.difference(all).compare(ProcessGroup.EMPTY)).isEqualTo(Likeness.IDENT);
    assertThatThrownBy(() -> all.include(new int[] {2, 2})).hasMessage("rank 2 is named twice");
    assertThatThrownBy(() -> all.ranksIn(new int[][] {{0, Integer.MAX_VALUE, 1}}))
        .hasMessage("the rank is 8, but the ranks are 0 to 7");
  }

  private static int[] inAll(ProcessGroup group, ProcessGroup all) {
    return group.translate(group.ranksIn(new int[][] {{0, group.size() - 1, 1}}), all);
  }

  @Test
  void communicatorsAreMadeOfGroups() {
    ThreadJob.run(
        5,
        Map.of(),
        world -> {
          int rank = world.rank();
          ProcessGroup own =
              world.group().include(rank % 2 == 0 ? new int[] {4, 2, 0} : new int[] {1, 3});
          assertThat(all(world.construction().create(own), rank))
              .isEqualTo(rank % 2 == 0 ? new int[] {4, 2, 0} : new int[] {1, 3});
          if (rank % 2 == 1) {
            assertThat(sum(world.construction().createAmong(own, 7), rank)).isEqualTo(4);
          }
          assertThat(world.construction().create(ProcessGroup.EMPTY)).isNull();
          Communicator host = world.construction().splitByType(Construction.SHARED, -rank);
          assertThat(host.rank()).isEqualTo(4 - rank);
          assertThat(world.compare(host)).isEqualTo(Likeness.SIMILAR);
          assertThat(world.compare(world.duplicate())).isEqualTo(Likeness.CONGRUENT);
        });
  }

  @Test
  void anIntercommunicatorJoinsSplitsAndMerges() {
    ThreadJob.run(
        5,
        Map.of(),
        world -> {
          int rank = world.rank();
          boolean odd = rank % 2 == 1;
          Communicator half = world.split(rank % 2, rank);
          Communicator inter =
              new Bridge(half, 1, Bridge.over(world, odd ? 2 : 3, 9)).build().duplicate();
          assertThat(inter.remoteGroup().size()).isEqualTo(odd ? 3 : 2);
          if (odd) {
            assertThat(receive(inter, inter.rank())).isEqualTo(rank - 1);
          } else if (rank < 4) {
            send(inter, rank, inter.rank());
          }
          assertThat(all(inter.construction().merge(!odd), rank)).containsExactly(1, 3, 0, 2, 4);
          assertThat(all(inter.construction().merge(true), rank)).containsExactly(0, 2, 4, 1, 3);

          Communicator pair = inter.split(rank / 2, 0);
          if (rank == 4) {
            assertThat(pair).isNull();
          } else {
            assertThat(sum(pair.whole(), rank)).isEqualTo(rank < 2 ? 1 : 5);
          }
          Communicator part = inter.construction().create(inter.group().include(new int[] {1}));
          if (rank == 2 || rank == 3) {
            assertThat(all(part.whole(), rank)).containsExactly(2, 3);
          } else {
            assertThat(part).isNull();
          }
        });
  }

  @Test
  void duplicatesStartedTogetherNeitherBlockNorShareContexts() {
    ThreadJob.run(
        3,
        Map.of(),
        world -> {
          Communicator other = world.duplicate();
          // Rank 0 starts only after the others have, so theirs cannot have waited.
          if (world.rank() == 0) receive(world, 1);
          List<Duplication> started = new ArrayList<>();
          for (int i = 0; i < 10; i++) {
            List<Communicator> parents = List.of(world, other);
            Duplication[] two = new Duplication[2];
            for (int k : world.rank() == 2 ? new int[] {1, 0} : new int[] {0, 1}) {
              two[k] = parents.get(k).construction().duplicateLater();
            }
            started.addAll(List.of(two));
          }
          if (world.rank() == 1) send(world, 0, 0);
          List<Integer> contexts = new ArrayList<>(List.of(world.duplicate().context()));
          for (Duplication each : started) contexts.add(each.result().context());
          assertThat(contexts).doesNotHaveDuplicates();
          for (int context : contexts) assertThat(all(world, context)).containsOnly(context);
        });
  }

  @Test
  void threadsMakeCommunicatorsAtOnce() {
    ThreadJob.run(
        2,
        Map.of(),
        true,
        world -> {
          List<CompletableFuture<Void>> threads = new ArrayList<>();
          for (int i = 1; i <= 4; i++) {
            Communicator own = world.duplicate();
            int value = i;
            Runnable work =
                () -> {
                  for (int round = 0; round < 20; round++) {
                    Communicator copy = own.duplicate();
                    assertThat(sum(copy, value)).isEqualTo(2 * value);
                    copy.free();
                  }
                };
            threads.add(CompletableFuture.runAsync(work, Thread::startVirtualThread));
          }
          threads.forEach(CompletableFuture::join);
        });
  }

  @Test
  void aReceiveOutlivesItsFreedCommunicatorAndTakesNothingFromTheNext() {
    ThreadJob.run(
        2,
        Map.of(),
        world -> {
          Communicator first = world.duplicate();
          int[] late = new int[1];
          Pending pending = null;
          if (world.rank() == 0) {
            pending = first.messages().receiveLater(late, 1, ElementType.INT, Messenger.ANY, 0);
            first.free();
          }
          Communicator second = world.duplicate();
          if (world.rank() == 1) {
            send(second, 2, 0);
            send(first, 1, 0);
          } else {
            assertThat(receive(second, 1)).isEqualTo(2);
            pending.await();
            assertThat(late).containsExactly(1);
          }
        });
  }

  @Test
  void contextsOutlastMoreDuplicatesThanThereAreContexts() {
    ThreadJob.run(
        1,
        Map.of(),
        world -> {
          int kept = world.duplicate().context();
          int reused = 0;
          for (int i = 0; i < 2_200_000; i++) {
            Communicator copy = world.duplicate();
            if (copy.context() <= kept) throw new AssertionError("a live context was reused");
            if (copy.context() == kept + 2) reused++;
            copy.free();
          }
          assertThat(reused).isEqualTo(2);
        });
  }

  @Test
  void aDuplicateInheritsCopiesOfTheAttributesButNoName() {
    ThreadJob.run(
        1,
        Map.of(),
        world -> {
          int key = Keyvals.COMM.create();
          int[] value = {1};
          world.labels().attributes().set(key, value);
          value[0] = 2;
          Communicator copy = world.duplicate();
          world.labels().attributes().delete(key);
          assertThat(world.labels().attributes().get(key)).isNull();
          Keyvals.COMM.free(key);
          assertThat(copy.labels().attributes().get(key)).isEqualTo(new int[] {1});
          assertThat(copy.labels().name()).isEmpty();
          assertThatThrownBy(() -> copy.labels().attributes().set(key, 3))
              .hasMessageContaining("freed");
          assertThatThrownBy(() -> copy.labels().attributes().delete(Keyvals.TAG_UB))
              .hasMessageContaining("predefined");
          assertThatThrownBy(() -> copy.labels().attributes().get(Keyvals.WIN.create()))
              .hasMessageContaining("not created for communicators");
        });
  }
}
