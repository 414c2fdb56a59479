package muster.engine.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.runtime.message.FrameCounts;
import muster.runtime.message.Outstanding;
import muster.runtime.message.Outstanding.Kind;
import muster.runtime.watch.Position;
import muster.runtime.watch.Stall;
import org.junit.jupiter.api.Test;

class DeadlockProofTest {
  private static final Position NOWHERE = new Position(List.of(), List.of());
  private static final Stall FINALIZING =
      new Stall("Finalize", "", Outstanding.of(Kind.FINALIZE), Map.of(), NOWHERE);

  private static Stall receiving(int from, Map<Integer, FrameCounts> frames) {
    return new Stall("recv", "", new Outstanding(Kind.RECEIVE, from, 0, 0, 4), frames, NOWHERE);
  }

  private static Stall receiving(int from) {
    return receiving(from, Map.of());
  }

  @Test
  void aCycleAndThoseBehindItAreStuckWhileOthersRun() {
    var stalls = Map.of(0, receiving(1), 1, receiving(0), 2, receiving(0), 3, receiving(4));
    assertThat(DeadlockProof.stuck(stalls, 5)).containsOnlyKeys(0, 1, 2);
  }

  @Test
  void aChainThatEndsInARunningRankIsNotStuck() {
    assertThat(DeadlockProof.stuck(Map.of(0, receiving(1), 1, receiving(2)), 3)).isEmpty();
  }

  @Test
  void aFrameOnItsWayOrAnOldReportProvesNothing() {
    Stall sentOne = receiving(0, Map.of(0, new FrameCounts(1, 0)));
    assertThat(DeadlockProof.stuck(Map.of(0, receiving(1), 1, sentOne), 2)).isEmpty();
    Stall gotOne = receiving(1, Map.of(1, new FrameCounts(0, 1)));
    assertThat(DeadlockProof.stuck(Map.of(0, gotOne, 1, receiving(0)), 2)).isEmpty();
    assertThat(DeadlockProof.stuck(Map.of(0, gotOne, 1, sentOne), 2)).containsOnlyKeys(0, 1);
  }

  @Test
  void aWildcardIsStuckOnlyWhenEveryRankIs() {
    var stalls = Map.of(0, receiving(-1), 1, FINALIZING);
    assertThat(DeadlockProof.stuck(stalls, 3)).isEmpty();
    assertThat(DeadlockProof.stuck(stalls, 2)).containsKey(0);
  }

  @Test
  void ranksThatOnlyWaitToFinishAreNoDeadlock() {
    assertThat(DeadlockProof.stuck(Map.of(0, FINALIZING, 1, FINALIZING), 3)).isEmpty();
  }

  @Test
  void aLongCircleIsSummedUp() {
    Map<Integer, Stall> stalls = new HashMap<>();
    for (int rank = 0; rank < 10_000; rank++) stalls.put(rank, receiving((rank + 1) % 10_000));
    assertThat(Deadlock.of(DeadlockProof.stuck(stalls, 10_000)).verdict())
        .isEqualTo("ranks 0-9999 wait for each other in a circle");
  }
}
