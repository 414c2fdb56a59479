package muster.runtime.window;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.comm.PointToPoint;
import muster.runtime.data.TypeMap;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.SendMode;
import org.jspecify.annotations.Nullable;

/**
 * A window's synchronisation: whose memory this rank may get at now, and who may get at its own.
 */
public final class Epochs {
  private static final int POSTED = 1;
  private static final int COMPLETED = 2;

  /** Why a target may be accessed. */
  private enum Right {
    STARTED,
    SHARED,
    EXCLUSIVE,
    /** Locked with the promise that nobody else wants the lock. */
    UNCHECKED
  }

  private final Communicator comm;
  private final Reach reach;
  private final @Nullable Right[] rights;
  private volatile boolean fenced;
  private volatile boolean lockedAll;
  private volatile boolean allUnchecked;
  private int @Nullable [] started;
  private @Nullable List<Pending> completions;

  Epochs(Communicator comm, Reach reach) {
    this.comm = comm;
    this.reach = reach;
    rights = new Right[comm.size()];
  }

  void admit(int target) {
    if (rights[target] != null) return;
    if (lockedAll) {
      lockLate(target);
    } else if (!fenced) {
      throw misuse("no epoch is open to rank " + target + ": call fence, start or lock first");
    }
  }

  /** Locking all ranks at once would connect to each, though most are never accessed. */
  private synchronized void lockLate(int target) {
    if (rights[target] == null) take(target, allUnchecked ? Right.UNCHECKED : Right.SHARED);
  }

  public void fence(boolean isLast) {
    checkIdle();
    try {
      reach.flush(Reach.ALL);
    } finally {
      comm.movements().barrier();
      fenced = !isLast;
    }
  }

  void checkIdle() {
    boolean idle = !lockedAll && started == null && completions == null;
    for (Right right : rights) idle &= right == null;
    if (!idle) throw misuse("an epoch is still open: call unlock, complete or waitFor first");
  }

  public void post(ProcessGroup origins) {
    if (completions != null) throw misuse("the window is already posted: call waitFor first");
    List<Pending> expected = new ArrayList<>();
    for (int origin : ranksOf(origins)) {
      expected.add(comm.messages().receiveLater(null, 0, 0, TypeMap.BYTE, origin, COMPLETED));
      tell(origin, POSTED);
    }
    completions = expected;
  }

  public void start(ProcessGroup targets) {
    if (started != null || lockedAll) {
      throw misuse("an epoch is still open: call complete or unlockAll first");
    }
    int[] ranks = ranksOf(targets);
    for (int target : ranks) checkNoRight(target);
    for (int target : ranks) {
      comm.messages().receive(null, 0, 0, TypeMap.BYTE, target, POSTED);
      rights[target] = Right.STARTED;
    }
    started = ranks;
    fenced = false;
  }

  public void complete() {
    int[] ranks = started;
    if (ranks == null) throw misuse("start has not been called");
    started = null;
    try {
      reach.flush(Reach.ALL);
    } finally {
      for (int target : ranks) {
        rights[target] = null;
        tell(target, COMPLETED);
      }
    }
  }

  /** Returns whether every origin of the post has completed, which ends the exposure. */
  public boolean endExposure(boolean waits) {
    List<Pending> expected = completions;
    if (expected == null) throw misuse("post has not been called");
    if (!waits && !areDone(expected)) return false;
    for (Pending each : expected) each.await().checked();
    completions = null;
    return true;
  }

  private boolean areDone(List<Pending> expected) {
    sync();
    return expected.stream().allMatch(Pending::isDone);
  }

  private void tell(int rank, int tag) {
    comm.messages().sendLater(null, 0, 0, TypeMap.BYTE, rank, tag, SendMode.STANDARD).abandon();
  }

  private int[] ranksOf(ProcessGroup group) {
    if (!group.isWithin(comm.group())) {
      throw new MpiError(Kind.GROUP, "the group has members that are not in the window");
    }
    int[] ranks = new int[group.size()];
    for (int i = 0; i < ranks.length; i++) ranks[i] = comm.group().rankOf(group.peer(i));
    return ranks;
  }

  public void lock(int target, boolean exclusive, boolean unchecked) {
    if (target == PointToPoint.PROC_NULL) return;
    checkNoRight(MpiError.checkRank("target", target, comm.size()));
    take(target, unchecked ? Right.UNCHECKED : exclusive ? Right.EXCLUSIVE : Right.SHARED);
  }

  private void checkNoRight(int target) {
    if (lockedAll || rights[target] != null) {
      throw misuse("an epoch to rank " + target + " is already open");
    }
  }

  private void take(int target, Right right) {
    if (right != Right.UNCHECKED) reach.lock(target, right == Right.EXCLUSIVE);
    rights[target] = right;
    if (fenced) fenced = false;
  }

  public void unlock(int target) {
    if (target == PointToPoint.PROC_NULL) return;
    if (lockedAll) throw misuse("lockAll was called, so call unlockAll");
    checkLocked(target);
    release(target);
  }

  private void release(int target) {
    Right right = rights[target];
    rights[target] = null;
    if (right == Right.UNCHECKED) {
      reach.flush(target);
    } else if (right != null) {
      reach.unlock(target, right == Right.EXCLUSIVE);
    }
  }

  public void lockAll(boolean unchecked) {
    for (int target = 0; target < rights.length; target++) checkNoRight(target);
    allUnchecked = unchecked;
    lockedAll = true;
    // The program may read its own window without a call.
    lockLate(comm.rank());
  }

  public void unlockAll() {
    if (!lockedAll) throw misuse("lockAll has not been called");
    lockedAll = false;
    for (int target = 0; target < rights.length; target++) release(target);
  }

  public void flush(int target, boolean locally) {
    if (target == PointToPoint.PROC_NULL) return;
    checkLocked(target);
    if (locally) {
      reach.flushLocally();
    } else {
      reach.flush(target);
    }
  }

  public void flushAll(boolean locally) {
    if (locally) {
      reach.flushLocally();
    } else {
      reach.flush(Reach.ALL);
    }
  }

  /** Lets this thread see what others have written to its window. */
  public void sync() {
    VarHandle.fullFence();
    comm.messenger().poll();
  }

  private void checkLocked(int target) {
    Right right = rights[MpiError.checkRank("target", target, comm.size())];
    if (!lockedAll && (right == null || right == Right.STARTED)) {
      throw misuse("rank " + target + " is not locked");
    }
  }

  private static MpiError misuse(String message) {
    return new MpiError(Kind.RMA_SYNC, message);
  }
}
