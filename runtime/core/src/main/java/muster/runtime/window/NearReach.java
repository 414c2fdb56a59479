package muster.runtime.window;

import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import muster.libc.RawMemory;
import muster.runtime.comm.Pending;
import muster.runtime.comm.Vigil;
import muster.runtime.data.Payload;
import muster.runtime.data.Region;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/**
 * For a window whose every rank has mapped every other's memory: each access is done at once,
 * without the target. Beside its window a rank shares two locks.
 *
 * <pre>
 *    0  of epochs: how many hold it shared, or -1 while one holds it exclusively
 *   64  of atomic operations: 1 while one is under way
 * </pre>
 */
final class NearReach implements Reach {
  static final int LOCKS_BYTES = 128;
  private static final long ATOMICS_LOCK = 64;
  private static final long EXCLUSIVE = -1;
  private static final int SPINS_A_YIELD = 64;

  private final Messenger messenger;
  private final Region[] windows;
  private final long[] locks;
  private final Object ownLocks;
  private final Access only = new Access();
  private final Atomics atomics = new Atomics();

  NearReach(Messenger messenger, Region[] windows, long[] locks, Object ownLocks) {
    this.messenger = messenger;
    this.windows = windows;
    this.locks = locks;
    this.ownLocks = ownLocks;
  }

  @Override
  public Access blank() {
    return messenger.isShared() ? new Access() : only;
  }

  @Override
  public @Nullable Pending start(Access access, boolean wantsRequest) {
    Payload operand = access.operand;
    Payload result = access.result;
    messenger.enter();
    try {
      atomics.on(windows[access.target], access.at, access.type, 0, access.bytes);
      if (access.kind == Access.Kind.PUT) {
        atomics.write(operand.memory(), operand.offset());
      } else if (access.kind == Access.Kind.GET) {
        atomics.read(result.memory(), result.offset());
      } else {
        update(access, operand, result);
      }
    } finally {
      messenger.leave();
    }
    access.finish();
    return null;
  }

  @SuppressWarnings("ThreadPriorityCheck") // The holder may need this core.
  private void update(Access access, Payload operand, Payload result) {
    long lock = locks[access.target] + ATOMICS_LOCK;
    for (int spins = 1; !RawMemory.compareAndSet(lock, 0, 1); spins++) {
      if (spins % SPINS_A_YIELD == 0) Thread.yield();
      Thread.onSpinWait();
    }
    try {
      if (access.kind.fetches()) atomics.read(result.memory(), result.offset());
      Payload comparand = access.comparand;
      if (access.kind != Access.Kind.COMPARE_AND_SWAP
          || atomics.areEqual(
              result.memory(), result.offset(), comparand.memory(), comparand.offset())) {
        atomics.combine(access.op, access.element(), operand.memory(), operand.offset());
      }
    } finally {
      RawMemory.setRelease(lock, 0);
    }
  }

  @Override
  public void lock(int target, boolean exclusive) {
    if (tryLock(target, exclusive)) return;
    Vigil.<Boolean>until(messenger, () -> tryLock(target, exclusive) ? true : null);
  }

  private boolean tryLock(int target, boolean exclusive) {
    long holders = RawMemory.getAcquire(locks[target]);
    return (exclusive ? holders == 0 : holders >= 0)
        && RawMemory.compareAndSet(locks[target], holders, exclusive ? EXCLUSIVE : holders + 1);
  }

  @Override
  public void unlock(int target, boolean exclusive) {
    RawMemory.getAndAdd(locks[target], exclusive ? -EXCLUSIVE : -1);
    messenger.poll();
  }

  @Override
  public void flush(int target) {
    VarHandle.fullFence();
    // A program may be polling the window for a rank that needs this core, or a message from it.
    messenger.poll();
  }

  @Override
  public void flushLocally() {}

  @Override
  public void close() {
    try {
      flush(ALL);
    } finally {
      Reference.reachabilityFence(ownLocks);
    }
  }
}
