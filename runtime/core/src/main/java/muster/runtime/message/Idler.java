package muster.runtime.message;

import java.util.function.IntSupplier;
import muster.transport.Network;

/**
 * What a rank does while it waits: spins briefly, then yields its core, then sleeps.
 *
 * <p>Spinning only wastes time when the rank waited for needs this very core. That shows in a yield
 * that takes long, because something else ran, and the rank then yields from the start.
 */
@SuppressWarnings("ThreadPriorityCheck") // Yielding changes only the speed, never a result.
final class Idler {
  private static final long SPIN_NANOS = 10_000;
  private static final long YIELD_NANOS = 2_000_000;
  private static final long TAKEN_YIELD_NANOS = 1_000;
  private static final int LONGEST_SLEEP_MILLIS = 32;

  /** Linux looks for an idle core when it wakes a thread, but seldom moves one that yields. */
  private static final int TAKEN_YIELDS_A_SLEEP = 256;

  /** Reading the clock costs more than a poll of shared memory. */
  private static final int SPINS_A_CLOCK_READING = 8;

  private final Network network;
  private final IntSupplier progress;
  private int takenYields;
  private int spins;
  private boolean timing;
  private long sinceNanos;
  private long idleNanos;
  private int sleepMillis;

  Idler(Network network, IntSupplier progress) {
    this.network = network;
    this.progress = progress;
  }

  /** Something has happened, so the next wait starts afresh. */
  void reset() {
    spins = 0;
    timing = false;
    idleNanos = 0;
    sleepMillis = 0;
  }

  void idle() {
    if (idleNanos < YIELD_NANOS && takenYields < TAKEN_YIELDS_A_SLEEP) {
      pause();
      return;
    }
    takenYields = Math.min(takenYields, 1);
    sleepMillis = Math.clamp(2L * sleepMillis, 1, LONGEST_SLEEP_MILLIS);
    if (network.sleep(sleepMillis, progress) > 0) reset();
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

  private long readClock() {
    long now = System.nanoTime();
    if (!timing) sinceNanos = now;
    timing = true;
    idleNanos = now - sinceNanos;
    return now;
  }
}
