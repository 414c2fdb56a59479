package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static muster.libc.Downcalls.function;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Finds the readable among many descriptors, at a cost that does not grow with their number. */
public final class Epoll implements AutoCloseable {
  private static final MemorySegment WAIT = function("epoll_wait");
  private static final int ADD = 1;
  private static final int BATCH = 64;
  // struct epoll_event is packed on x86-64 alone.
  private static final long DATA = Platform.X86_64 ? 4 : 8;
  private static final long EVENT_BYTES = DATA + Long.BYTES;

  private final Downcalls libc = new Downcalls();
  private final MemorySegment events = Arena.ofAuto().allocate(BATCH * EVENT_BYTES, Long.BYTES);
  private final int fd =
      (int)
          Errno.check(
              libc.call(function("epoll_create1"), Descriptors.CLOEXEC, 0, 0),
              "create an epoll set");

  public void add(int descriptor, int key) {
    events.set(JAVA_INT, 0, PollSet.READABLE);
    events.set(JAVA_INT, DATA, key);
    Errno.check(
        libc.call(function("epoll_ctl"), fd, ADD, descriptor, events.address(), 0),
        "watch a socket");
  }

  /** Returns how many are readable now, without waiting. */
  public int poll() {
    return Math.max(0, (int) HotCalls.call(WAIT, fd, events.address(), BATCH, 0));
  }

  public int key(int position) {
    return events.get(JAVA_INT, position * EVENT_BYTES + DATA);
  }

  @Override
  public void close() {
    new Descriptors().close(fd);
  }
}
