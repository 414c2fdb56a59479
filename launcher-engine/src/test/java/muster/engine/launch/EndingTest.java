package muster.engine.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import muster.runtime.control.Abort;
import muster.runtime.control.RankExit;
import org.junit.jupiter.api.Test;

class EndingTest {
  private static final long SECOND = 1_000_000_000;
  private static final Who WHO = new Who(0, "a");
  private static final Failure THROWN =
      Failure.ofAbort(WHO, new Abort(Abort.EXCEPTION, 1, "E", ""));
  private static final Failure PEER_LOST =
      Failure.ofAbort(WHO, new Abort(Abort.PEER_LOST, 1, "lost", ""));

  private final Ending ending = new Ending();

  @Test
  void theFirstFailureStands() {
    ending.add(death(7), 0);
    ending.add(THROWN, 1);
    ending.add(Failure.stopped(), 2);
    assertThat(ending.cause().status()).isEqualTo(7);
  }

  @Test
  void aLostPeerGivesWayToThatPeersOwnFailure() {
    ending.add(PEER_LOST, 0);
    ending.add(death(137), 1);
    assertThat(ending.cause().verdict()).contains("SIGKILL");
  }

  @Test
  void aTimeoutDoesNotExplainALostPeer() {
    ending.add(PEER_LOST, 0);
    ending.add(Failure.timeout(Duration.ofSeconds(1)), 1);
    assertThat(ending.cause()).isEqualTo(PEER_LOST);
  }

  @Test
  void aRankHitByTheSameCtrlCIsNotAFailure() {
    ending.add(death(130), 0);
    assertThat(ending.isDue(1, true, false)).isFalse();
    ending.add(Failure.stopped(), 2);
    assertThat(ending.cause()).isEqualTo(Failure.stopped());
    assertThat(ending.isDue(2, false, true)).isTrue();
  }

  @Test
  void theGraceLastsWhileOthersKeepFailingAndEndsWhenNoneIsLeft() {
    ending.add(THROWN, 0);
    ending.add(THROWN, SECOND / 2);
    assertThat(ending.isDue(SECOND, false, false)).isFalse();
    assertThat(ending.isDue(SECOND, true, false)).isTrue();
    assertThat(ending.isDue(2 * SECOND, false, false)).isTrue();
  }

  @Test
  void startingRanksAreWaitedForButNotForever() {
    ending.add(THROWN, 0);
    assertThat(ending.isDue(4 * SECOND, false, true)).isFalse();
    assertThat(ending.isDue(5 * SECOND, false, true)).isTrue();
  }

  private static Failure death(int status) {
    return Failure.ofDeath(
        WHO, status, Death.of(RankExit.of(status, RankExit.Cause.UNKNOWN), null));
  }
}
