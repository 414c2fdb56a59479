package muster.engine.launch;

import java.time.Duration;
import muster.engine.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Decides which failure is a job's cause, and when its grace is over. Times are in nanoseconds. */
final class Ending {
  private static final long MAX_GRACE = Duration.ofSeconds(5).toNanos();

  private @Nullable Failure cause;
  private long firstAt;
  private long quietSince;
  private boolean urgent;

  @Nullable Failure cause() {
    return cause;
  }

  void add(Failure failure, long now) {
    if (cause == null) firstAt = now;
    if (cause == null || outranks(failure, cause)) cause = failure;
    urgent |= failure.grace().isZero();
    quietSince = now;
  }

  /** A rank has come a step further, and may be about to fail too. */
  void stir(long now) {
    quietSince = now;
  }

  /**
   * Whether to end what still runs.
   *
   * @param settled whether every rank or host has failed, ended, or waits for the others
   * @param starting whether some rank's JVM is still starting
   */
  boolean isDue(long now, boolean settled, boolean starting) {
    if (cause == null) return false;
    if (urgent || now - firstAt >= MAX_GRACE) return true;
    if (settled && !cause.mayComeFromCtrlC()) return true;
    if (starting && cause.mayBeOnEveryRank()) return false;
    return now - quietSince >= cause.grace().toNanos();
  }

  private static boolean outranks(Failure later, Failure first) {
    if (later.id().equals(Outcome.STOPPED)) return first.mayComeFromCtrlC();
    return first.isKnockOn() && !later.isKnockOn() && !later.grace().isZero();
  }
}
