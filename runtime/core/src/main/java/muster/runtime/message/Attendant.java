package muster.runtime.message;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntSupplier;
import muster.transport.Network;
import org.jspecify.annotations.Nullable;

/**
 * Moves frames while the program computes. When no thread has moved any for a tick, it takes the
 * messenger's lock and sleeps on the network, until some thread wants the lock back.
 */
final class Attendant extends Thread {
  private static final long TICK_NANOS = 1_000_000;
  private static final int LONGEST_SLEEP_MILLIS = 32;

  private final ReentrantLock lock;
  private final Network network;
  private final IntSupplier moveFrames;
  private volatile boolean onDuty;
  private volatile boolean relieved;
  private volatile boolean dismissed;

  // Guarded by the lock.
  private boolean programMovedFrames;
  private @Nullable RuntimeException failure;

  Attendant(ReentrantLock lock, Network network, IntSupplier moveFrames) {
    super("muster-attend");
    setDaemon(true);
    this.lock = lock;
    this.network = network;
    this.moveFrames = moveFrames;
  }

  @Override
  public void run() {
    while (!dismissed) {
      LockSupport.parkNanos(TICK_NANOS);
      if (!lock.tryLock()) continue;
      try {
        if (!programMovedFrames) serve();
        programMovedFrames = false;
      } catch (RuntimeException e) {
        failure = e;
        return;
      } finally {
        onDuty = false;
        relieved = false;
        lock.unlock();
      }
    }
  }

  private void serve() {
    onDuty = true;
    int millis = 1;
    while (!relieved && !dismissed && !lock.hasQueuedThreads()) {
      boolean worked = moveFrames.getAsInt() > 0 || network.sleep(millis, moveFrames) > 0;
      millis = worked ? 1 : Math.min(2 * millis, LONGEST_SLEEP_MILLIS);
    }
  }

  /** A thread of the program is about to move frames itself. It hears of any failure here. */
  void standBack() {
    programMovedFrames = true;
    if (failure != null) throw failure;
  }

  /** A thread of the program is about to wait for the lock. */
  void relieve() {
    relieved = true;
    if (onDuty) network.wake();
  }

  /** Needs the lock, after which this never touches the network again. */
  void dismiss() {
    dismissed = true;
    programMovedFrames = true;
  }
}
