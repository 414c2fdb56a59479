package muster.runtime.message;

import java.util.Arrays;
import muster.libc.Affinity;
import muster.transport.Member;
import org.jspecify.annotations.Nullable;

/**
 * What a waiting thread has learnt of who else wants its core, and so how long it should spin.
 *
 * <p>A yield that takes a while shows that something else ran. If that was brief it may be the rank
 * waited for, and spinning only delays it. If it was a whole time slice, as the JIT takes, yielding
 * leaves the other ranks waiting for as long. So each wait that ends in the spin, which proves that
 * the peer runs elsewhere, earns some patience.
 */
final class CoreSharing {
  private static final long SPIN_NANOS = 10_000;
  private static final long TAKEN_YIELD_NANOS = 1_500;
  private static final long TIME_SLICE_NANOS = 500_000;
  private static final long EARNED_NANOS = 10_000;
  private static final long MOST_PATIENCE_NANOS = 5_000_000;

  /** After these, other jobs are taken to fill the cores. */
  private static final int MOST_MOVES_IN_VAIN = 8;

  /** Linux looks for an idle core when it wakes a thread, but seldom moves one that yields. */
  private static final int TAKEN_YIELDS_A_SLEEP = 256;

  private final boolean hasCoreForEachRank;

  /** Differs between neighbours, or two on one core would leave it together. */
  private final int takenYieldsAMove;

  private @Nullable Affinity affinity;
  private int takenYields;
  private boolean yielded;
  private long patienceNanos;
  private int movesInVain;

  CoreSharing(Member member) {
    int[] neighbours = member.neighbours();
    hasCoreForEachRank = neighbours.length <= Runtime.getRuntime().availableProcessors();
    takenYieldsAMove = 8 + 8 * (Arrays.binarySearch(neighbours, member.rank()) % 16);
  }

  /** For another thread of the same rank, which must expect to share. */
  CoreSharing() {
    hasCoreForEachRank = false;
    takenYieldsAMove = 0;
  }

  boolean isTaken() {
    return takenYields > 0;
  }

  long spinNanos() {
    return isTaken() || yielded ? 0 : SPIN_NANOS + patienceNanos;
  }

  boolean shouldSleep() {
    return takenYields >= TAKEN_YIELDS_A_SLEEP;
  }

  void slept() {
    takenYields = Math.min(takenYields, 1);
  }

  void yielded(long tookNanos) {
    yielded = true;
    patienceNanos = 0;
    boolean hasRoom = hasCoreForEachRank && movesInVain < MOST_MOVES_IN_VAIN;
    boolean taken = tookNanos > TAKEN_YIELD_NANOS && !(hasRoom && tookNanos > TIME_SLICE_NANOS);
    takenYields = taken ? Math.min(takenYields + 1, TAKEN_YIELDS_A_SLEEP) : 0;
    if (hasRoom && takenYields == takenYieldsAMove) {
      if (affinity == null) affinity = new Affinity();
      affinity.leaveCore();
      movesInVain++;
      takenYields = 0;
    }
  }

  void waitEnded(long afterNanos) {
    if (hasCoreForEachRank && !yielded) {
      patienceNanos =
          Math.clamp(patienceNanos + EARNED_NANOS - afterNanos / 2, 0, MOST_PATIENCE_NANOS);
      if (patienceNanos > TIME_SLICE_NANOS) movesInVain = 0;
    }
    yielded = false;
  }
}
