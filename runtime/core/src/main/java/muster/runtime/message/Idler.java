package muster.runtime.message;

import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import muster.transport.Member;
import muster.transport.Network;
import org.jspecify.annotations.Nullable;

/** What a thread does while it waits: spins, then yields its core, then sleeps. */
@SuppressWarnings("ThreadPriorityCheck") // Yielding changes only the speed, never a result.
final class Idler {

  private static final long YIELD_NANOS = 2_000_000;

  private static final long STALL_NANOS = 1_000_000_000;
  private static final int LONGEST_SLEEP_MILLIS = 32;
  private static final long NAP_NANOS = 500_000;

  /** Reading the clock costs more than a poll of shared memory. */
  private static final int SPINS_A_CLOCK_READING = 8;

  private final @Nullable Network network;
  private final IntSupplier progress;
  private final Idler onShow;
  private final CoreSharing core;
  private int spins;
  private boolean timing;
  private long sinceNanos;
  private long idleNanos;
  private long stallAtNanos = STALL_NANOS;
  private int sleepMillis;
  private long earlierWaitsNanos;
  private @Nullable Thread waiter;
  private @Nullable Awaited awaited;

  /** For a rank's only thread in MPI, which may sleep until the network wakes it. */
  Idler(Network network, IntSupplier progress, Member member) {
    core = new CoreSharing(member);
    this.network = network;
    this.progress = progress;
    onShow = this;
  }

  /**
   * For one of several. It naps, since others use the network meanwhile; it reports to the first.
   */
  Idler(Idler first) {
    core = new CoreSharing();
    network = null;
    progress = first.progress;
    onShow = first;
  }

  /** Something has happened, so the next wait starts afresh. */
  void reset() {
    if (spins > 0 || timing) core.waitEnded(idleNanos);
    spins = 0;
    if (!timing) return;
    timing = false;
    onShow.earlierWaitsNanos += idleNanos;
    idleNanos = 0;
    sleepMillis = 0;
    stallAtNanos = STALL_NANOS;
    onShow.waiter = null;
    onShow.awaited = null;
  }

  /** Returns true once a second or so while nothing at all happens, until told to stop. */
  boolean idle(Awaited what) {
    if (idleNanos < core.spinNanos() + YIELD_NANOS && !core.shouldSleep()) {
      pause();
      if (timing) onShow.awaited = what;
      return false;
    }
    core.slept();
    sleepMillis = Math.clamp(2L * sleepMillis, 1, LONGEST_SLEEP_MILLIS);
    int work = 0;
    if (network == null) {
      nap();
    } else {
      work = network.sleep(sleepMillis, progress);
    }
    readClock();
    if (work > 0) reset();
    if (idleNanos < stallAtNanos) return false;
    stallAtNanos = idleNanos + STALL_NANOS;
    return true;
  }

  static void nap() {
    LockSupport.parkNanos(NAP_NANOS);
  }

  void stallReported() {
    stallAtNanos = Long.MAX_VALUE;
  }

  /** Spins or yields once, for a caller that must not be put to sleep. */
  void pause() {
    if (idleNanos >= core.spinNanos()) {
      yieldCore();
    } else {
      Thread.onSpinWait();
      if (++spins % SPINS_A_CLOCK_READING == 0) readClock();
    }
  }

  /** For a caller that polls between pieces of its own work, which must not count as waiting. */
  void yieldIfCrowded() {
    if (!core.isTaken() && ++spins % SPINS_A_CLOCK_READING != 0) return;
    yieldCore();
    int keptSpins = spins;
    reset();
    spins = keptSpins;
  }

  private void yieldCore() {
    long before = readClock();
    Thread.yield();
    core.yielded(readClock() - before);
  }

  @Nullable Thread waiter() {
    return waiter;
  }

  @Nullable Awaited awaited() {
    return awaited;
  }

  long waitedNanos() {
    return earlierWaitsNanos + idleNanos;
  }

  private long readClock() {
    long now = System.nanoTime();
    if (!timing) {
      sinceNanos = now;
      onShow.waiter = Thread.currentThread();
    }
    timing = true;
    idleNanos = now - sinceNanos;
    return now;
  }
}
