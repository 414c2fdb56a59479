package muster.system.mpi;

import static muster.system.mpi.Expect.equal;
import static muster.system.mpi.Expect.failure;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.IntFunction;
import mpi.Datatype;
import mpi.Group;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;

/** One-sided calls on a window of each kind of memory. */
final class WindowCalls {
  private static final Intracomm WORLD = MPI.COMM_WORLD;
  private static final int LENGTH = 100_003;

  private final int rank = WORLD.getRank();
  private final int size = WORLD.getSize();
  private final int next = (rank + 1) % size;
  private final int previous = (rank + size - 1) % size;
  private final IntFunction<IntBuffer> buffers;
  private final IntBuffer memory;
  private final Win win;

  private WindowCalls(IntFunction<IntBuffer> buffers) throws MPIException {
    this.buffers = buffers;
    memory = buffers.apply(LENGTH);
    win = new Win(memory, LENGTH, 1, MPI.INFO_NULL, WORLD);
    win.setErrhandler(MPI.ERRORS_RETURN);
  }

  static void checkAll() throws MPIException {
    check(MPI::newIntBuffer);
    check(IntBuffer::allocate);
    check(length -> ByteBuffer.allocateDirect(length * Integer.BYTES).asIntBuffer());
    dynamicWindowsLayTheirBuffersInARow();
  }

  private static void check(IntFunction<IntBuffer> buffers) throws MPIException {
    WindowCalls calls = new WindowCalls(buffers);
    calls.misuseIsNamed();
    calls.fencesCompleteLongAndScatteredAccesses();
    calls.groupsSynchroniseAmongThemselves();
    calls.locksExcludeAndAtomicsLoseNothing();
    calls.aTargetNeedNotCallAnything();
    calls.win.free();
    failure(MPI.ERR_WIN, "freed", () -> calls.win.fence(0));
  }

  private IntBuffer holding(int value) {
    return buffers.apply(1).put(0, value);
  }

  private void misuseIsNamed() throws MPIException {
    IntBuffer one = holding(0);
    failure(MPI.ERR_RMA_SYNC, "put: no epoch", () -> win.put(one, 1, MPI.INT, next, 0, 1, MPI.INT));
    failure(MPI.ERR_RMA_SYNC, "not locked", () -> win.unlock(next));
    win.fence(0);
    failure(68, "ends at byte", () -> win.put(one, 1, MPI.INT, next, LENGTH, 1, MPI.INT));
    failure(MPI.ERR_DISP, "targetDisp", () -> win.get(one, 1, MPI.INT, next, -1, 1, MPI.INT));
    failure(MPI.ERR_RANK, "target", () -> win.get(one, 1, MPI.INT, size, 0, 1, MPI.INT));
    failure(MPI.ERR_TRUNCATE, "4 bytes", () -> win.get(one, 1, MPI.INT, next, 0, 2, MPI.INT));
    win.put(one, 1, MPI.INT, MPI.PROC_NULL, 0, 1, MPI.INT);
    equal(win.getAttr(MPI.WIN_SIZE), LENGTH * Integer.BYTES);
  }

  private void fencesCompleteLongAndScatteredAccesses() throws MPIException {
    IntBuffer data = buffers.apply(LENGTH);
    for (int i = 0; i < LENGTH; i++) data.put(i, rank + i);
    win.put(data, LENGTH, MPI.INT, next, 0, LENGTH, MPI.INT);
    win.fence(0);
    for (int i = 0; i < LENGTH; i++) equal(memory.get(i), previous + i);
    int half = LENGTH / 2;
    Datatype everyOther = Datatype.createVector(half, 1, 2, MPI.INT);
    everyOther.commit();
    win.fence(0);
    win.accumulate(data, half, MPI.INT, next, 1, 1, everyOther, MPI.SUM);
    win.fence(0);
    IntBuffer odd = buffers.apply(half);
    win.get(odd, half, MPI.INT, next, 1, 1, everyOther);
    win.get(data, 1, everyOther, next, 0, half, MPI.INT);
    win.fence(MPI.MODE_NOSUCCEED);
    for (int i = 0; i < half; i++) {
      equal(odd.get(i), 2 * rank + 3 * i + 1);
      equal(data.get(2 * i), rank + i + (i % 2 == 0 ? 0 : rank + i / 2));
    }
  }

  private void groupsSynchroniseAmongThemselves() throws MPIException {
    Group all = win.getGroup();
    win.post(all.incl(new int[] {previous}), 0);
    win.start(all.incl(new int[] {next}), 0);
    win.put(holding(-rank), 1, MPI.INT, next, 5, 1, MPI.INT);
    win.complete();
    if (!win.test()) win.waitFor();
    equal(memory.get(5), -previous);
  }

  private void locksExcludeAndAtomicsLoseNothing() throws MPIException {
    memory.put(0, new int[3]);
    WORLD.barrier();
    IntBuffer seen = holding(0);
    for (int round = 0; round < 20; round++) {
      win.lock(MPI.LOCK_EXCLUSIVE, 0, 0);
      win.rGet(seen, 1, MPI.INT, 0, 0, 1, MPI.INT).waitFor();
      win.put(holding(seen.get(0) + 1), 1, MPI.INT, 0, 0, 1, MPI.INT);
      win.unlock(0);
      win.lockAll(0);
      win.fetchAndOp(holding(2), seen, MPI.INT, 0, 1, MPI.SUM);
      win.flush(0);
      int expected;
      do {
        expected = seen.get(0);
        win.compareAndSwap(holding(expected + 3), holding(expected), seen, MPI.INT, 0, 2);
        win.flushLocal(0);
      } while (seen.get(0) != expected);
      win.unlockAll();
    }
    WORLD.barrier();
    for (int i = 0; rank == 0 && i < 3; i++) equal(memory.get(i), 20 * size * (i + 1));
  }

  private void aTargetNeedNotCallAnything() throws MPIException {
    memory.put(7, 0);
    WORLD.barrier();
    if (rank == size - 1) {
      win.lock(MPI.LOCK_SHARED, 0, 0);
      win.accumulate(holding(9), 1, MPI.INT, 0, 7, 1, MPI.INT, MPI.REPLACE);
      win.unlock(0);
    }
    while (rank == 0 && memory.get(7) != 9) Thread.yield();
  }

  private static void dynamicWindowsLayTheirBuffersInARow() throws MPIException {
    Win win = new Win(MPI.INFO_NULL, WORLD);
    win.setErrhandler(MPI.ERRORS_RETURN);
    IntBuffer second = MPI.newIntBuffer(2);
    win.attach(MPI.newIntBuffer(3), 3);
    win.attach(second, 2);
    int next = (WORLD.getRank() + 1) % WORLD.getSize();
    IntBuffer seven = MPI.newIntBuffer(1).put(0, 7);
    win.fence(0);
    win.put(seven, 1, MPI.INT, next, 4 * Integer.BYTES, 1, MPI.INT);
    win.fence(0);
    equal(second.get(1), 7);
    win.detach(second);
    win.fence(0);
    win.put(seven, 1, MPI.INT, next, 4 * Integer.BYTES, 1, MPI.INT);
    failure(68, "has attached", () -> win.fence(0));
    win.free();
  }
}
