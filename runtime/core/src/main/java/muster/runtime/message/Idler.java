package muster.runtime.message;

import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import muster.transport.Network;
import org.jspecify.annotations.Nullable;

/**
 * What a thread does while it waits: spins briefly, then yields its core, then sleeps.
 *
 * <p>Spinning only wastes time when the rank waited for needs this very core. That shows in a yield
 * that takes long, because something else ran, and the thread then yields from the start.
 */
@SuppressWarnings("ThreadPriorityCheck") // Yielding changes only the speed, never a result.
final class Idler {
  private static final long SPIN_NANOS = 10_000;
  private static final long YIELD_NANOS = 2_000_000;
  private static final long TAKEN_YIELD_NANOS = 1_000;
  private static final long STALL_NANOS = 1_000_000_000;
  private static final int LONGEST_SLEEP_MILLIS = 32;
  private static final long NAP_NANOS = 500_000;

  /** Linux looks for an idle core when it wakes a thread, but seldom moves one that yields. */
  private static final int TAKEN_YIELDS_A_SLEEP = 256;

  /** Reading the clock costs more than a poll of shared memory. */
  private static final int SPINS_A_CLOCK_READING = 8;

  private final @Nullable Network network;
  private final IntSupplier progress;
  private final Idler onShow;
  private int takenYields;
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
  Idler(Network network, IntSupplier progress) {
    this.network = network;
    this.progress = progress;
    onShow = this;
  }

  /**
   * For one of several. It naps, since others use the network meanwhile; it reports to the first.
   */
  Idler(Idler first) {
    network = null;
    progress = first.progress;
    onShow = first;
  }

  /** Something has happened, so the next wait starts afresh. */
  void reset() {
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
    if (idleNanos < YIELD_NANOS && takenYields < TAKEN_YIELDS_A_SLEEP) {
      pause();
      if (timing) onShow.awaited = what;
      return false;
    }
    takenYields = Math.min(takenYields, 1);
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
    if (takenYields > 0 || idleNanos >= SPIN_NANOS) {
      long before = readClock();
      Thread.yield();
      boolean taken = readClock() - before > TAKEN_YIELD_NANOS;
      takenYields = taken ? Math.min(takenYields + 1, TAKEN_YIELDS_A_SLEEP) : 0;
    } else {
      Thread.onSpinWait();
      if (++spins % SPINS_A_CLOCK_READING == 0) readClock();
    }
  }

  /** For a caller that polls between pieces of its own work, which must not count as waiting. */
  void yieldIfCrowded() {
    if (takenYields == 0 && ++spins % SPINS_A_CLOCK_READING != 0) return;
    takenYields = Math.max(takenYields, 1);
    pause();
    int keptSpins = spins;
    reset();
    spins = keptSpins;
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
