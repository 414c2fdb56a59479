package muster.runtime.message;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * How any number of threads wait at once. Each moves messages for a moment. After that one of them,
 * the steward, goes on for all, and the rest park until they are done or have to succeed it.
 *
 * <p>A virtual thread never holds its carrier while it waits. It is steward only while no platform
 * thread waits, since busy carriers could keep it from running.
 */
@SuppressWarnings("ThreadPriorityCheck") // Yielding changes only the speed, never a result.
final class Waiters {
  private static final long PLATFORM_MOMENT_NANOS = 100_000;
  private static final long VIRTUAL_MOMENT_NANOS = 10_000;
  private static final int STEPS_A_CLOCK_READING = 8;
  private static final int STEPS_A_TURN = 64;
  private static final int DONE = -1;

  private final Messenger messenger;

  @SuppressWarnings("ThreadLocalUsage") // A rank has one messenger.
  private final ThreadLocal<Idler> idlers;

  private final AtomicInteger newcomers = new AtomicInteger();
  private final LinkedHashSet<Thread> platformThreads = new LinkedHashSet<>();
  private final LinkedHashSet<Thread> virtualThreads = new LinkedHashSet<>();

  /** A transfer wakes its own waiter. Anything else has to be asked. */
  private final Map<Thread, Awaited> watched = new LinkedHashMap<>();

  private volatile @Nullable Thread steward;
  private volatile boolean woken;
  private long eventsAtLastLook;
  private int stepsSinceLastLook;

  Waiters(Messenger messenger, Idler first) {
    this.messenger = messenger;
    idlers = ThreadLocal.withInitial(() -> new Idler(first));
  }

  Idler idler() {
    return idlers.get();
  }

  /** Something that is no message may have ended a wait. */
  void wake() {
    woken = true;
    LockSupport.unpark(steward);
  }

  void await(Awaited awaited) {
    messenger.enter();
    try {
      if (awaited.isDone()) return;
    } finally {
      messenger.leave();
    }
    Idler own = idler();
    if (!endsInAMoment(awaited, own)) settle(awaited, own);
    own.reset();
  }

  private boolean endsInAMoment(Awaited awaited, Idler own) {
    boolean virtual = Thread.currentThread().isVirtual();
    boolean alone = newcomers.incrementAndGet() == 1;
    try {
      if (virtual && !alone) return false;
      long deadline = 0;
      for (int steps = 1; ; steps++) {
        int work = step(awaited);
        if (work == DONE) return true;
        if (work == 0) own.pause();
        if (steps % STEPS_A_CLOCK_READING != 0) continue;
        long now = System.nanoTime();
        if (steps == STEPS_A_CLOCK_READING) {
          deadline = now + (virtual ? VIRTUAL_MOMENT_NANOS : PLATFORM_MOMENT_NANOS);
        } else if (now - deadline > 0) {
          return false;
        }
      }
    } finally {
      newcomers.decrementAndGet();
    }
  }

  private void settle(Awaited awaited, Idler own) {
    Thread self = Thread.currentThread();
    boolean interrupted = false;
    enrol(self, awaited);
    try {
      for (int steps = 1; ; steps++) {
        // MPI's calls cannot be interrupted, and a thread that is cannot park.
        interrupted |= Thread.interrupted();
        int work = step(awaited);
        if (work == DONE) return;
        if (!self.equals(steward)) {
          own.reset();
          LockSupport.park(this);
        } else if (work > 0) {
          own.reset();
          if (self.isVirtual() && steps % STEPS_A_TURN == 0) Thread.yield();
        } else if (newcomers.get() > 0) {
          Idler.nap();
        } else if (own.idle(awaited) && messenger.reportStall(awaited)) {
          own.stallReported();
        }
      }
    } finally {
      withdraw(self, awaited);
      if (interrupted) self.interrupt();
    }
  }

  /** Returns the work done, or DONE. */
  private int step(Awaited awaited) {
    if (messenger.isWanted()) Thread.yield();
    messenger.enter();
    try {
      if (awaited.isDone()) return DONE;
      int work = messenger.progress();
      if (!watched.isEmpty() && isTimeToLook(work)) lookAtWatched();
      return work > 0 && awaited.isDone() ? DONE : work;
    } finally {
      messenger.leave();
    }
  }

  private boolean isTimeToLook(int work) {
    boolean changed = woken || messenger.events() != eventsAtLastLook;
    return ++stepsSinceLastLook >= STEPS_A_TURN || (work == 0 && changed);
  }

  private void lookAtWatched() {
    woken = false;
    eventsAtLastLook = messenger.events();
    stepsSinceLastLook = 0;
    for (Map.Entry<Thread, Awaited> each : watched.entrySet()) {
      Thread thread = each.getKey();
      if (!thread.equals(Thread.currentThread()) && each.getValue().isDone()) {
        LockSupport.unpark(thread);
      }
    }
  }

  private void enrol(Thread self, Awaited awaited) {
    messenger.enter();
    try {
      (self.isVirtual() ? virtualThreads : platformThreads).add(self);
      if (awaited instanceof Transfer transfer) {
        transfer.sleeper = self;
      } else {
        watched.put(self, awaited);
      }
      Thread current = steward;
      if (current == null || (current.isVirtual() && !self.isVirtual())) {
        steward = self;
      } else {
        LockSupport.unpark(current);
      }
    } finally {
      messenger.leave();
    }
  }

  private void withdraw(Thread self, Awaited awaited) {
    messenger.enter();
    try {
      (self.isVirtual() ? virtualThreads : platformThreads).remove(self);
      if (awaited instanceof Transfer transfer) {
        transfer.sleeper = null;
      } else {
        watched.remove(self);
      }
      if (!self.equals(steward)) return;
      // The latest to come is likely to stay the longest.
      LinkedHashSet<Thread> heirs = platformThreads.isEmpty() ? virtualThreads : platformThreads;
      steward = heirs.isEmpty() ? null : heirs.getLast();
      LockSupport.unpark(steward);
    } finally {
      messenger.leave();
    }
  }
}
