package muster.runtime;

import static muster.runtime.CommunicatorsTest.all;
import static muster.runtime.comm.PointToPoint.PROC_NULL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import muster.runtime.comm.Communicator;
import muster.runtime.topology.Cartesian;
import muster.runtime.topology.Dimensions;
import muster.runtime.topology.DistributedGraph;
import muster.runtime.topology.Graph;
import muster.runtime.topology.Topologies;
import org.junit.jupiter.api.Test;

class TopologiesTest {
  private static int[] filled(int nodes, int... dims) {
    Dimensions.fill(nodes, dims);
    return dims;
  }

  @Test
  void freeDimensionsAreAsEvenAsCanBe() {
    assertThat(filled(6, 0, 0, 0)).containsExactly(3, 2, 1);
    assertThat(filled(72, 0, 0)).containsExactly(9, 8);
    assertThat(filled(7, 0, 0)).containsExactly(7, 1);
    assertThat(filled(24, 0, 3, 0)).containsExactly(4, 3, 2);
    assertThat(filled(16, 0, 0, 0)).containsExactly(4, 2, 2);
    assertThat(filled(2_095_133_040, new int[3])).containsExactly(1292, 1287, 1260);
    assertThat(filled(2_095_133_040, new int[40])).startsWith(19, 17, 13, 11, 7, 5, 3).endsWith(1);
    assertThatThrownBy(() -> filled(7, 0, 3, 0))
        .hasMessage("no grid of 7 nodes fits dims [0, 3, 0]");
  }

  @Test
  void aGridWrapsOnlyWhereItIsPeriodicAndSplitsIntoLines() {
    ThreadJob.run(
        7,
        Map.of(),
        world -> {
          Communicator comm = Topologies.grid(world, new int[] {2, 3}, new boolean[] {false, true});
          int rank = world.rank();
          if (rank == 6) {
            assertThat(comm).isNull();
            return;
          }
          Cartesian grid = Topologies.of(comm.duplicate(), Cartesian.class);
          assertThat(grid.coordinatesOf(rank)).containsExactly(rank / 3, rank % 3);
          assertThat(grid.rankAt(new int[] {1, -4})).isEqualTo(5);
          if (rank == 3) assertThat(grid.sources()).containsExactly(0, PROC_NULL, 5, 4);
          assertThatThrownBy(() -> grid.rankAt(new int[] {2, 0}))
              .hasMessageContaining("not periodic");
          Communicator column = Topologies.subgrid(comm, new boolean[] {true, false});
          assertThat(all(column, rank)).containsExactly(rank % 3, rank % 3 + 3);
          assertThat(Topologies.of(column, Cartesian.class).periods()).containsExactly(false);
          assertThat(Topologies.subgrid(comm, new boolean[4]).size()).isEqualTo(1);
          assertThat(comm.split(0, 0).topology()).isNull();
        });
  }

  @Test
  void eachRankLearnsItsEdgesWhoeverGaveThem() {
    ThreadJob.run(
        3,
        Map.of(),
        world -> {
          int rank = world.rank();
          Communicator star = Topologies.graph(world, new int[] {2, 3, 4}, new int[] {1, 2, 0, 0});
          assertThat(Topologies.of(star, Graph.class).sources())
              .isEqualTo(rank == 0 ? new int[] {1, 2} : new int[] {0});

          int[] sources = rank == 2 ? new int[] {0, 1} : new int[0];
          DistributedGraph graph =
              Topologies.of(
                  Topologies.distributed(
                      world,
                      sources,
                      new int[] {3, 1},
                      new int[] {1, 0, 1, 2},
                      new int[] {5, 6, 7, 8}),
                  DistributedGraph.class);
          assertThat(graph.destinations()).isEqualTo(new int[][] {{1, 0, 1}, {2}, {}}[rank]);
          assertThat(graph.sources()).isEqualTo(new int[][] {{0}, {0, 0}, {1}}[rank]);
          assertThat(graph.sourceWeights()).isEqualTo(new int[][] {{6}, {5, 7}, {8}}[rank]);
          assertThatThrownBy(
                  () -> Topologies.adjacent(world, new int[] {3}, null, new int[0], null))
              .hasMessage("the source is 3, but the ranks are 0 to 2");
        });
  }
}
