package muster.runtime.message;

import java.util.function.IntSupplier;
import muster.transport.Network;

/** What a rank does while it waits: spins briefly, then yields its core, then sleeps. */
@SuppressWarnings("ThreadPriorityCheck") // Yielding changes only the speed, never a result.
final class Idler {
  private static final long SPIN_NANOS = Long.getLong("spin", 10_000);
  private static final long YIELD_NANOS = Long.getLong("yield", 2_000_000);
  private static final int LONGEST_SLEEP_MILLIS = 32;

  /** Reading the clock costs more than a poll of shared memory. */
  private static final int SPINS_A_CLOCK_READING = 8;

  private final Network network;
  private final IntSupplier progress;
  private final long spinNanos;
  private int rounds;
  private long sinceNanos;
  private long idleNanos;
  private int sleepMillis;

  Idler(Network network, IntSupplier progress) {
    this.network = network;
    this.progress = progress;
    // With more ranks than cores, the rank waited for may need this very core.
    spinNanos = network.isCrowded() ? 0 : SPIN_NANOS;
  }

  void reset() {
    rounds = 0;
    idleNanos = 0;
  }

  void idle() {
    if (spinOrYield()) return;
    sleepMillis = Math.clamp(2L * sleepMillis, 1, LONGEST_SLEEP_MILLIS);
    if (network.sleep(sleepMillis, progress) > 0) reset();
  }

  /** For a caller that polls and must not be put to sleep. */
  void pause() {
    if (spinNanos == 0) Thread.yield();
  }

  private boolean spinOrYield() {
    if (++rounds == SPINS_A_CLOCK_READING) {
      sinceNanos = System.nanoTime();
      sleepMillis = 0;
    } else if (rounds == 2 * SPINS_A_CLOCK_READING) {
      rounds = SPINS_A_CLOCK_READING;
      idleNanos = System.nanoTime() - sinceNanos;
    }
    if (idleNanos < spinNanos) {
      Thread.onSpinWait();
    } else if (idleNanos < YIELD_NANOS) {
      Thread.yield();
    } else {
      return false;
    }
    return true;
  }
}
