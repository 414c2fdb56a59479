package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static muster.libc.Downcalls.function;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Pipes, memory files and mappings, for one thread. No descriptor outlives an exec. */
public final class Descriptors {
  static final int NONBLOCK = 0x800;
  static final int CLOEXEC = 0x80000;

  private static final int READ_WRITE = 2;
  private static final int OWNER_ONLY = 0b110_000_000;
  private static final int PROT_READ_WRITE = 3;
  private static final int F_SETFL = 4;
  private static final int MAP_SHARED = 1;
  private static final int MFD_CLOEXEC = 1;
  private static final int SEEK_END = 2;
  private static final int MADV_DONTDUMP = 16;

  /** FALLOC_FL_PUNCH_HOLE, with the FALLOC_FL_KEEP_SIZE that it requires. */
  private static final int PUNCH_HOLE = 3;

  // glibc has a wrapper only since 2.27.
  private static final int SYS_MEMFD_CREATE = Platform.X86_64 ? 319 : 279;
  private static final MemorySegment READ = function("read");
  private static final MemorySegment WRITE = function("write");
  private static final MemorySegment CLOSE = function("close");

  private final Downcalls libc = new Downcalls();
  private final MemorySegment scratch = Arena.ofAuto().allocate(256, Long.BYTES);

  /** A file in memory that has no name, and so is gone with the last process that holds it. */
  public int createMemoryFile(String label, long bytes) {
    scratch.setString(0, label);
    int fd = libc.call(function("syscall"), SYS_MEMFD_CREATE, scratch.address(), MFD_CLOEXEC);
    Errno.check(fd, "create shared memory");
    Errno.check(libc.call(function("fchmod"), fd, OWNER_ONLY, 0), "protect shared memory");
    Errno.check(libc.call(function("ftruncate"), fd, bytes, 0), "size shared memory");
    return fd;
  }

  /** Opens a descriptor of another process of this user. */
  public int openOfProcess(long pid, int fd) {
    String path = "/proc/" + pid + "/fd/" + fd;
    scratch.setString(0, path);
    int opened = libc.call(function("open"), scratch.address(), READ_WRITE | NONBLOCK | CLOEXEC, 0);
    return (int) Errno.check(opened, "open " + path);
  }

  /** The file's first eight bytes, or 0 if it has fewer. */
  public long firstWord(int fd) {
    int read = libc.call(function("pread"), fd, scratch.address(), Long.BYTES, 0, 0);
    return read == Long.BYTES ? scratch.get(JAVA_LONG, 0) : 0;
  }

  public long map(int fd, long bytes) {
    long address = libc.callWide(function("mmap"), 0, bytes, PROT_READ_WRITE, MAP_SHARED, fd, 0);
    return Errno.check(address, "map shared memory");
  }

  public long size(int fd) {
    return Errno.check(
        libc.callWide(function("lseek"), fd, 0, SEEK_END, 0, 0, 0), "measure shared memory");
  }

  /** Gives part of a memory file its pages now, and returns whether there were enough. */
  public boolean reserve(int fd, long offset, long bytes) {
    return libc.call(function("fallocate"), fd, 0, offset, bytes, 0) == 0;
  }

  /** Returns the pages of part of a memory file to the system. */
  public void release(int fd, long offset, long bytes) {
    libc.call(function("fallocate"), fd, PUNCH_HOLE, offset, bytes, 0);
  }

  /** A core dump would otherwise fill in the mapping's holes. */
  public void keepOutOfDumps(long address, long bytes) {
    libc.call(function("madvise"), address, bytes, MADV_DONTDUMP);
  }

  public void unmap(long address, long bytes) {
    Errno.check(libc.call(function("munmap"), address, bytes, 0), "unmap shared memory");
  }

  /** The read end and the write end of a pipe that never blocks. */
  public int[] createPipe() {
    Errno.check(
        libc.call(function("pipe2"), scratch.address(), NONBLOCK | CLOEXEC, 0), "create a pipe");
    return new int[] {scratch.get(JAVA_INT, 0), scratch.get(JAVA_INT, Integer.BYTES)};
  }

  public void neverBlock(int fd) {
    Errno.check(libc.call(function("fcntl"), fd, F_SETFL, NONBLOCK), "unblock a descriptor");
  }

  /** Makes a pipe readable. A full pipe is readable already. */
  public void signal(int fd) {
    libc.call(WRITE, fd, scratch.address(), 1);
  }

  public void drain(int fd) {
    libc.call(READ, fd, scratch.address(), scratch.byteSize());
  }

  public void close(int fd) {
    libc.call(CLOSE, fd, 0, 0);
  }

  public int processId() {
    return libc.call(function("getpid"), 0, 0, 0);
  }
}
