package muster.transport.verbs;

import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import muster.libc.NativeException;
import muster.libc.verbs.Device;
import muster.libc.verbs.Device.Registration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps users' memory registered between transfers.
 *
 * <p>An entry is found by the very segment object that it was made for, never by address. Memory
 * that has been freed, and whose address has come round again, is a different object, so it cannot
 * be served from a stale entry. Only the bytes that a transfer asked for are registered.
 */
final class RegistrationCache {
  private static final int MOST_ENTRIES = 256;
  private static final long MOST_BYTES = 1L << 30;

  /** Registered bytes of one segment. */
  static final class Entry {
    final Registration registration;
    private final WeakReference<MemorySegment> segment;
    private final long offset;
    private final long bytes;
    private final boolean forPeerToRead;
    private int users;

    private Entry(
        Registration registration,
        MemorySegment segment,
        long offset,
        long bytes,
        boolean forPeerToRead) {
      this.registration = registration;
      this.segment = new WeakReference<>(segment);
      this.offset = offset;
      this.bytes = bytes;
      this.forPeerToRead = forPeerToRead;
    }

    void release() {
      users--;
    }

    private boolean isFreed() {
      MemorySegment memory = segment.get();
      return memory == null || !memory.scope().isAlive();
    }
  }

  private final Device device;
  private final long largestRegistration;
  private final List<Entry> oldestFirst = new ArrayList<>();
  private long pinnedBytes;

  RegistrationCache(Device device, long largestRegistration) {
    this.device = device;
    this.largestRegistration = largestRegistration;
  }

  /** Returns null if the memory cannot be pinned, as under a low locked-memory limit. */
  @Nullable Entry acquire(MemorySegment memory, long offset, long bytes, boolean forPeerToRead) {
    if (!memory.isNative() || bytes > largestRegistration) return null;
    Entry entry = take(memory, offset, bytes, forPeerToRead);
    if (entry == null) {
      evict(MOST_ENTRIES - 1, MOST_BYTES - bytes);
      entry = register(memory, offset, bytes, forPeerToRead);
    }
    if (entry == null && evict(0, 0)) entry = register(memory, offset, bytes, forPeerToRead);
    if (entry == null) return null;
    entry.users++;
    oldestFirst.add(entry);
    return entry;
  }

  /** Unpins what the program has dropped. */
  void sweep() {
    evict(MOST_ENTRIES, Long.MAX_VALUE);
  }

  void close() {
    for (Entry entry : oldestFirst) device.deregister(entry.registration);
  }

  private @Nullable Entry take(
      MemorySegment memory, long offset, long bytes, boolean forPeerToRead) {
    for (int i = oldestFirst.size() - 1; i >= 0; i--) {
      Entry entry = oldestFirst.get(i);
      boolean covers = entry.offset <= offset && offset + bytes <= entry.offset + entry.bytes;
      if (covers
          && entry.forPeerToRead == forPeerToRead
          && entry.segment.refersTo(memory)
          && !entry.isFreed()) {
        return oldestFirst.remove(i);
      }
    }
    return null;
  }

  private @Nullable Entry register(
      MemorySegment memory, long offset, long bytes, boolean forPeerToRead) {
    if (!memory.scope().isAlive()) return null;
    try {
      Registration registration = device.register(memory.address() + offset, bytes, forPeerToRead);
      pinnedBytes += bytes;
      return new Entry(registration, memory, offset, bytes, forPeerToRead);
    } catch (NativeException refused) {
      return null;
    }
  }

  private boolean evict(int mostEntries, long mostBytes) {
    int before = oldestFirst.size();
    for (int i = 0; i < oldestFirst.size(); ) {
      Entry entry = oldestFirst.get(i);
      boolean overLimit = oldestFirst.size() > mostEntries || pinnedBytes > mostBytes;
      if (entry.users == 0 && (overLimit || entry.isFreed())) {
        device.deregister(oldestFirst.remove(i).registration);
        pinnedBytes -= entry.bytes;
      } else {
        i++;
      }
    }
    return oldestFirst.size() < before;
  }
}
