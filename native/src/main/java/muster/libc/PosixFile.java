package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static muster.libc.Downcalls.function;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * An open file, for one thread at a time. Unlike a FileChannel it tells errno, outlives an
 * interrupt, and has locks that belong to it and not to the process. A failure is a {@link
 * NativeException}.
 */
public final class PosixFile {
  public static final int READ_ONLY = 0;
  public static final int WRITE_ONLY = 1;
  public static final int READ_WRITE = 2;
  public static final int CREATE_NEW = 0x40 | 0x80;

  // The values of l_type.
  public static final short SHARED = 0;
  public static final short EXCLUSIVE = 1;
  public static final short UNLOCKED = 2;

  private static final int ALL_MAY_READ_AND_WRITE = 0b110_110_110;
  private static final int SEEK_END = 2;
  private static final int F_OFD_SETLKW = 38;
  // struct flock { short l_type; short l_whence; off_t l_start; off_t l_len; pid_t l_pid; }
  private static final long FLOCK_BYTES = 32;
  private static final long FLOCK_START = 8;
  private static final long FLOCK_LENGTH = 16;
  private static final long MOST_BYTES_A_CALL = 1 << 30;
  private static final MemorySegment PREAD = function("pread");
  private static final MemorySegment PWRITE = function("pwrite");
  private static final MemorySegment FCNTL = function("fcntl");

  private final Downcalls libc = new Downcalls();
  private final MemorySegment flock = Arena.ofAuto().allocate(FLOCK_BYTES, Long.BYTES);
  private final String path;
  private final int fd;

  public PosixFile(String path, int flags) {
    this.path = path;
    try (Arena arena = Arena.ofConfined()) {
      // Without NONBLOCK, opening a named pipe would wait for its other end.
      int all = flags | Descriptors.CLOEXEC | Descriptors.NONBLOCK;
      long name = arena.allocateFrom(path).address();
      fd = (int) check(libc.call(function("open"), name, all, ALL_MAY_READ_AND_WRITE), "open");
    }
  }

  public static void delete(String path) {
    try (Arena arena = Arena.ofConfined()) {
      long name = arena.allocateFrom(path).address();
      Errno.check(new Downcalls().call(function("unlink"), name, 0, 0), "delete " + path);
    }
  }

  /** Reads into native memory. Returns fewer bytes than asked for only at the end of the file. */
  public long read(long offset, MemorySegment to, long at, long bytes) {
    long address = HotCalls.address(to, at, bytes);
    long done = 0;
    while (done < bytes) {
      long step = Math.min(bytes - done, MOST_BYTES_A_CALL);
      long read =
          check(SystemCalls.call(PREAD, fd, address + done, step, offset + done, 0), "read");
      if (read == 0) break;
      done += read;
    }
    return done;
  }

  /** Writes from native memory. */
  public void write(long offset, MemorySegment from, long at, long bytes) {
    long address = HotCalls.address(from, at, bytes);
    for (long done = 0; done < bytes; ) {
      long step = Math.min(bytes - done, MOST_BYTES_A_CALL);
      done += check(SystemCalls.call(PWRITE, fd, address + done, step, offset + done, 0), "write");
    }
  }

  public long size() {
    return check(libc.callWide(function("lseek"), fd, 0, SEEK_END, 0, 0, 0), "find the size of");
  }

  public void resize(long bytes) {
    check(libc.call(function("ftruncate"), fd, bytes, 0), "resize");
  }

  public void reserve(long bytes) {
    // It returns the error's number, and leaves errno alone.
    check(-libc.call(function("posix_fallocate"), fd, 0, bytes), "reserve room for");
  }

  public void sync() {
    int result = libc.call(function("fsync"), fd, 0, 0);
    // A device such as /dev/null has nothing to store.
    if (result != Errno.EINVAL) check(result, "store");
  }

  /**
   * Waits for the lock on some bytes, or with a length of 0 on all from the start on. Returns 0, or
   * minus errno if the file system has no locks.
   */
  public int lock(short type, long start, long length) {
    flock.fill((byte) 0);
    flock.set(JAVA_SHORT, 0, type);
    flock.set(JAVA_LONG, FLOCK_START, start);
    flock.set(JAVA_LONG, FLOCK_LENGTH, length);
    return SystemCalls.call(FCNTL, fd, F_OFD_SETLKW, flock.address(), 0, 0);
  }

  /** A network file system may only now report that a write failed. */
  public void close() {
    int result = libc.call(function("close"), fd, 0, 0);
    if (result != Errno.EINTR) check(result, "close");
  }

  private long check(long result, String action) {
    if (result < 0) throw new NativeException(action + " " + path, (int) result);
    return result;
  }
}
