package muster.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import muster.runtime.ModelCall.Form;
import muster.runtime.ModelCall.Kind;
import muster.runtime.attribute.Hints;
import muster.runtime.comm.Communicator;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every collective against {@link ModelCall}'s plain loops. */
class CollectivesTest {
  private static final int RANKS = 10;

  /** A layout is a real transport on one host, or a letter for the host of each rank. */
  private static void run(String layout, ThreadJob.Program program) {
    if (layout.length() == RANKS) {
      ThreadJob.run(new MemoryNetwork(List.of(layout.split("")), false), program);
    } else {
      ThreadJob.run(RANKS, Map.of("btl", layout), program);
    }
  }

  private static void forEachSize(String layout, ThreadJob.Program program, int... sizes) {
    run(
        layout,
        world -> {
          for (int size : sizes) {
            Communicator part = world.split(world.rank() < size ? 0 : Communicator.UNDEFINED, 0);
            if (part != null) program.run(part);
          }
        });
  }

  private static List<Communicator> forcingEachAlgorithm(Communicator comm, Kind kind) {
    String name = "coll_" + kind.name().toLowerCase(Locale.ROOT) + "_algorithm";
    Parameter parameter = Catalog.find(name).orElseThrow();
    List<Communicator> forced = new ArrayList<>();
    for (String algorithm : parameter.choices()) {
      forced.add(comm.duplicate());
      forced.getLast().labels().replaceHints(new Hints(Map.of(name, algorithm)));
    }
    return forced;
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "tcp", "aabbbcddde", "abacbaccda"})
  void everyAlgorithmAgreesWithTheModelAtAwkwardSizes(String layout) {
    forEachSize(layout, CollectivesTest::tryEveryAlgorithm, 3, 5, 7, 10);
  }

  private static void tryEveryAlgorithm(Communicator comm) {
    Random random = new Random(comm.size());
    for (Kind kind : Kind.values()) {
      for (Communicator forced : forcingEachAlgorithm(comm, kind)) {
        for (int count : new int[] {0, 1, 7, 800}) {
          Form any = Form.random(random, kind, count, count == 1);
          for (boolean varies : new boolean[] {false, true}) {
            boolean blocks = varies == any.blocks();
            Form form =
                new Form(
                    kind,
                    count,
                    any.items(),
                    varies,
                    any.inPlace(),
                    any.commutes(),
                    blocks,
                    any.seed());
            new ModelCall(forced, form).verify();
          }
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "aabbbcddde"})
  void longVectorsGoInPiecesOfWholeItems(String layout) {
    forEachSize(
        layout,
        comm -> {
          Random random = new Random(1);
          for (Kind kind :
              List.of(Kind.BCAST, Kind.REDUCE, Kind.ALLREDUCE, Kind.REDUCE_SCATTER, Kind.SCAN)) {
            for (Communicator forced : forcingEachAlgorithm(comm, kind)) {
              Form form =
                  new Form(
                      kind,
                      22_001,
                      ModelBuffer.Items.TRIPLES,
                      false,
                      random.nextBoolean(),
                      false,
                      random.nextBoolean(),
                      random.nextInt(100));
              new ModelCall(forced, form).verify();
            }
          }
        },
        3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "tcp", "aaaabbbbcc", "abcabcabca"})
  void randomProgramsWithManyCallsOutstandingAgreeWithTheModel(String layout) {
    forEachSize(
        layout, comm -> runRandomProgram(comm, layout.hashCode() + comm.size()), 1, 2, 4, 9);
  }

  /** Each rank completes the outstanding calls in an order of its own. */
  private static void runRandomProgram(Communicator comm, long seed) {
    Random shared = new Random(seed);
    List<ModelCall> started = new ArrayList<>();
    for (int i = 1; i <= 60; i++) {
      Kind kind = Kind.values()[shared.nextInt(Kind.values().length - (comm.isInter() ? 1 : 0))];
      int count = shared.nextInt(1 << shared.nextInt(13));
      started.add(new ModelCall(comm, Form.random(shared, kind, count, shared.nextBoolean())));
      if (i % 10 > 0) continue;
      Collections.shuffle(started, new Random(seed + comm.rank()));
      started.forEach(ModelCall::verify);
      started.clear();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "abacbaccda"})
  void noRankLeavesABarrierBeforeAllHaveEntered(String layout) {
    AtomicInteger entered = new AtomicInteger();
    run(
        layout,
        world -> {
          int round = 0;
          for (Communicator forced : forcingEachAlgorithm(world, Kind.BARRIER)) {
            for (int late = 0; late < RANKS; late++) {
              if (world.rank() == late) Thread.sleep(1);
              entered.incrementAndGet();
              forced.movements().barrier();
              assertThat(entered.get()).isGreaterThanOrEqualTo(++round * RANKS);
            }
          }
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "abacbaccda"})
  void aFloatingPointSumHasTheSameBitsOnEveryRankAndEveryTime(String layout) {
    TypeMap type = TypeMap.of(ElementType.DOUBLE);
    run(
        layout,
        world -> {
          for (Communicator forced : forcingEachAlgorithm(world, Kind.ALLREDUCE)) {
            for (int count : new int[] {7, 20_001}) {
              double[] own = new Random(world.rank()).doubles(count, -1e9, 1e9).toArray();
              double[] first = new double[count];
              double[] again = new double[count];
              forced.reductions().allReduce(own, first, count, type, BuiltIn.SUM);
              forced
                  .reductions()
                  .nonBlocking()
                  .allReduce(own, again, count, type, BuiltIn.SUM)
                  .await();
              world.movements().broadcast(again, count, type, RANKS - 1);
              assertThat(first).isEqualTo(again);
            }
          }
        });
  }
}
