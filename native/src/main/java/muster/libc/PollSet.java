package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The descriptors that one thread sleeps on: poll(2). */
public final class PollSet {
  public static final int READABLE = 1;
  public static final int WRITABLE = 4;

  private static final MemorySegment POLL = Downcalls.function("poll");
  // struct pollfd { int fd; short events; short revents; }, on a little-endian machine
  private static final long ENTRY_BYTES = 8;
  private static final long EVENTS = 4;

  private final Downcalls libc = new Downcalls();
  private MemorySegment entries = Arena.ofAuto().allocate(16 * ENTRY_BYTES, ENTRY_BYTES);
  private int size;

  public void clear() {
    size = 0;
  }

  public void add(int fd, int events) {
    long offset = size++ * ENTRY_BYTES;
    if (offset == entries.byteSize()) {
      entries = Arena.ofAuto().allocate(2 * offset, ENTRY_BYTES).copyFrom(entries);
    }
    entries.set(JAVA_INT, offset, fd);
    entries.set(JAVA_INT, offset + EVENTS, events);
  }

  /** Sleeps until a descriptor is ready or the time is up; a negative time never is. */
  public void await(int millis) {
    int result = libc.call(POLL, entries.address(), size, millis);
    if (!Errno.isTransient(result)) Errno.check(result, "wait for messages");
  }

  /** Whether the descriptor added at this position is ready, or has failed. */
  public boolean isReady(int position) {
    return entries.get(JAVA_INT, position * ENTRY_BYTES + EVENTS) >>> Short.SIZE != 0;
  }
}
