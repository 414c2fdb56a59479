package mpi;

import java.nio.Buffer;
import muster.runtime.MpiError;
import muster.runtime.attribute.Keyvals;
import muster.runtime.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * Memory that ranks read and write on each other, without a call at the target. Any buffer will do,
 * also one that wraps an array. Sizes and displacement units count its elements.
 */
public final class Win extends WinAccesses implements Freeable {
  public static final int WIN_NULL = 0;
  public static final int FLAVOR_PRIVATE = 0;
  public static final int FLAVOR_SHARED = 1;

  /** Offers the first elements of a buffer. All ranks of the communicator must call this. */
  public Win(Buffer base, int size, int dispUnit, Info info, Comm comm) throws MPIException {
    core = Comm.given(comm).call(() -> Window.create(comm.core(), base, size, dispUnit));
    setInfo(info);
  }

  /** A dynamic window, whose displacements count bytes: see {@link #attach}. */
  public Win(Info info, Comm comm) throws MPIException {
    core = Comm.given(comm).call(() -> Window.createDynamic(comm.core()));
    setInfo(info);
  }

  /**
   * In either flavour the buffer is the window's memory, or if it is too small, gives the element
   * of new memory.
   */
  public Win(int size, int dispUnit, Info info, Comm comm, Buffer base, int flavor)
      throws MPIException {
    core = Comm.given(comm).call(() -> Window.allocate(comm.core(), base, size, dispUnit));
    setInfo(info);
  }

  /** Completes all accesses since the last fence. All ranks must call it. */
  public void fence(int assertion) throws MPIException {
    try {
      core().epochs().fence((assertion & MPI.MODE_NOSUCCEED) != 0);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Lets a group access this rank's window, until {@link #waitFor}. */
  public void post(Group group, int assertion) throws MPIException {
    try {
      core().epochs().post(Group.of(group));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Waits for a group to {@link #post}, after which their windows may be accessed. */
  public void start(Group group, int assertion) throws MPIException {
    try {
      core().epochs().start(Group.of(group));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Completes the accesses since {@link #start}. */
  public void complete() throws MPIException {
    try {
      core().epochs().complete();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Waits for the group of the {@link #post} to complete. */
  public void waitFor() throws MPIException {
    try {
      core().epochs().endExposure(true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #waitFor}, but returns false instead of waiting. */
  public boolean test() throws MPIException {
    try {
      return core().epochs().endExposure(false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Waits for a rank's lock. That rank need not call anything. */
  public void lock(int lockType, int rank, int assertion) throws MPIException {
    try {
      if (lockType != MPI.LOCK_EXCLUSIVE && lockType != MPI.LOCK_SHARED) {
        throw new MpiError(
            MpiError.Kind.LOCKTYPE, "lockType must be MPI.LOCK_EXCLUSIVE or MPI.LOCK_SHARED");
      }
      core()
          .epochs()
          .lock(rank, lockType == MPI.LOCK_EXCLUSIVE, (assertion & MPI.MODE_NOCHECK) != 0);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Completes the accesses to a rank, and gives its lock back. */
  public void unlock(int rank) throws MPIException {
    try {
      core().epochs().unlock(rank);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** A shared lock on every rank. */
  public void lockAll(int assertion) throws MPIException {
    try {
      core().epochs().lockAll((assertion & MPI.MODE_NOCHECK) != 0);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void unlockAll() throws MPIException {
    try {
      core().epochs().unlockAll();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Completes the accesses to a locked rank, here and there. */
  public void flush(int targetRank) throws MPIException {
    try {
      core().epochs().flush(targetRank, false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void flushAll() throws MPIException {
    try {
      core().epochs().flushAll(false);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Waits until the buffers of the accesses to a locked rank may be used. */
  public void flushLocal(int targetRank) throws MPIException {
    try {
      core().epochs().flush(targetRank, true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void flushLocalAll() throws MPIException {
    try {
      core().epochs().flushAll(true);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Makes what others have written visible in this rank's buffer, and the reverse. */
  public void sync() throws MPIException {
    try {
      core().epochs().sync();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /**
   * Adds to a dynamic window. The first buffer is at byte 0, and each other right after the last
   * that is still attached.
   */
  public void attach(Buffer base, int size) throws MPIException {
    try {
      core().attach(base, size);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void detach(Buffer base) throws MPIException {
    try {
      core().detach(base);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Group getGroup() throws MPIException {
    try {
      return new Group(core().group());
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public String getName() throws MPIException {
    try {
      return core().labels().name();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void setName(String name) throws MPIException {
    try {
      core().labels().rename(name);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** A copy of the hints that have been set. */
  public Info getInfo() throws MPIException {
    try {
      return new Info(core().labels().hints().copy());
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void setInfo(Info info) throws MPIException {
    try {
      core().labels().hints().setAll(Info.of(info));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void setAttr(int keyval, @Nullable Object value) throws MPIException {
    try {
      core().labels().attributes().set(keyval, value);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Null if none is set. {@link MPI#WIN_SIZE} and {@link MPI#WIN_DISP_UNIT} count bytes. */
  public @Nullable Object getAttr(int keyval) throws MPIException {
    try {
      return core().labels().attributes().get(keyval);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void deleteAttr(int keyval) throws MPIException {
    try {
      core().labels().attributes().delete(keyval);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public void setErrhandler(Errhandler errhandler) throws MPIException {
    try {
      this.errhandler = MpiError.given(errhandler, "errhandler");
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  public Errhandler getErrhandler() throws MPIException {
    return errhandler;
  }

  public void callErrhandler(int errorCode) throws MPIException {
    errhandler.call(errorCode);
  }

  /** A new key for the attributes of windows. */
  public static int createKeyval() throws MPIException {
    return Keyvals.WIN.create();
  }

  public static void freeKeyval(int keyval) throws MPIException {
    MPI.COMM_WORLD.run(() -> Keyvals.WIN.free(keyval));
  }

  /** Waits for all ranks to call it. */
  @Override
  public void free() throws MPIException {
    try {
      core().free();
      core = null;
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }
}
