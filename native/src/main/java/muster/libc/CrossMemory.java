package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static muster.libc.Downcalls.function;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Copies between one run of this process's memory and blocks of another's, for one thread:
 * process_vm_readv(2). A copy is a {@link #begin}, its blocks, and an {@link #end}.
 */
public final class CrossMemory {
  private static final MemorySegment READ = function("process_vm_readv");
  private static final MemorySegment WRITE = function("process_vm_writev");
  private static final int PR_SET_PTRACER = 0x59616d61;
  private static final int EFAULT = -14;
  private static final int IOV_MAX = 1024;
  // struct iovec { void *iov_base; size_t iov_len; }
  private static final long IOVEC_BYTES = 16;

  /** The kernel moves just under 2 GiB a call. */
  private static final long MOST_BYTES_A_CALL = 1 << 30;

  /** The local run, and then the remote blocks. */
  private final MemorySegment vectors =
      Arena.ofAuto().allocate((1 + IOV_MAX) * IOVEC_BYTES, Long.BYTES);

  private int pid;
  private boolean writing;
  private long local;
  private long bytes;
  private int blocks;

  /**
   * Lets this process's siblings in where Yama admits only ancestors. It names their common parent,
   * so the user's other processes stay out.
   */
  public static void admitSiblings() {
    Downcalls libc = new Downcalls();
    int parent = libc.call(function("getppid"), 0, 0, 0);
    if (parent > 1) libc.call(function("prctl"), PR_SET_PTRACER, parent, 0);
  }

  /** Whether the kernel lets this process read the other, and the word there is this one. */
  public boolean canSee(int process, long address, long word) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment seen = arena.allocate(JAVA_LONG);
      begin(process, false, seen, 0, Long.BYTES);
      add(address, Long.BYTES);
      end();
      return seen.get(JAVA_LONG, 0) == word;
    } catch (NativeException e) {
      return false;
    }
  }

  /** The memory must be native, and the blocks must add up to the length. */
  public void begin(int process, boolean toProcess, MemorySegment memory, long at, long length) {
    pid = process;
    writing = toProcess;
    local = HotCalls.address(memory, at, length);
    bytes = 0;
    blocks = 0;
  }

  public void add(long address, long length) {
    for (long done = 0; done < length; ) {
      if (blocks == IOV_MAX || bytes == MOST_BYTES_A_CALL) end();
      long step = Math.min(length - done, MOST_BYTES_A_CALL - bytes);
      describe(++blocks, address + done, step);
      bytes += step;
      done += step;
    }
  }

  public void end() {
    describe(0, local, bytes);
    long first = vectors.address();
    int moved =
        SystemCalls.call(writing ? WRITE : READ, pid, first, 1, first + IOVEC_BYTES, blocks);
    if (moved != bytes) {
      throw new NativeException("reach the memory of process " + pid, moved < 0 ? moved : EFAULT);
    }
    local += bytes;
    bytes = 0;
    blocks = 0;
  }

  private void describe(int index, long address, long length) {
    long vector = vectors.address() + index * IOVEC_BYTES;
    RawMemory.set(vector, address);
    RawMemory.set(vector + Long.BYTES, length);
  }
}
