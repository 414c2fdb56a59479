package muster.transport.sm;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import muster.libc.Descriptors;
import muster.libc.NativeException;
import muster.libc.RawMemory;

/** One memory file of the {@link SharedHeap}, and which parts of it are free. */
final class Tract {
  /** The first word, by which a neighbour knows that it has opened the right file. */
  static final long MARK = 0x4d75_7374_6572_4870L;

  static final long FULL = -1;
  static final long PAGE_BYTES = 4096;

  final int fd;
  final long address;
  final long bytes;
  private final Descriptors descriptors;
  private final TreeMap<Long, Gap> gapsByStart = new TreeMap<>();
  private final TreeSet<Gap> gapsBySize = new TreeSet<>(new BySize());

  private record Gap(long start, long bytes) {}

  private static final class BySize implements Comparator<Gap> {
    @Override
    public int compare(Gap a, Gap b) {
      return a.bytes() == b.bytes()
          ? Long.compare(a.start(), b.start())
          : Long.compare(a.bytes(), b.bytes());
    }
  }

  Tract(Descriptors descriptors, long room) {
    this.descriptors = descriptors;
    bytes = PAGE_BYTES + room;
    fd = descriptors.createMemoryFile("muster-buffers", bytes);
    try {
      address = descriptors.map(fd, bytes);
    } catch (NativeException e) {
      descriptors.close(fd);
      throw e;
    }
    descriptors.keepOutOfDumps(address, bytes);
    RawMemory.set(address, MARK);
    add(new Gap(PAGE_BYTES, room));
  }

  /** The start of the smallest gap that has room, or FULL. */
  long take(long length) {
    Gap gap = gapsBySize.ceiling(new Gap(0, length));
    if (gap == null || (length >= PAGE_BYTES && !descriptors.reserve(fd, gap.start(), length))) {
      return FULL;
    }
    remove(gap);
    if (gap.bytes() > length) add(new Gap(gap.start() + length, gap.bytes() - length));
    return gap.start();
  }

  void giveBack(long start, long length) {
    long from = start;
    long to = start + length;
    Map.Entry<Long, Gap> before = gapsByStart.lowerEntry(start);
    if (before != null && before.getKey() + before.getValue().bytes() == start) {
      from = before.getKey();
      remove(before.getValue());
    }
    Gap after = gapsByStart.get(to);
    if (after != null) {
      to += after.bytes();
      remove(after);
    }
    add(new Gap(from, to - from));
    long firstPage = Math.max(pageAbove(from), start & -PAGE_BYTES);
    long endPage = Math.min(to & -PAGE_BYTES, pageAbove(start + length));
    if (firstPage < endPage) descriptors.release(fd, firstPage, endPage - firstPage);
  }

  private static long pageAbove(long offset) {
    return (offset + PAGE_BYTES - 1) & -PAGE_BYTES;
  }

  private void add(Gap gap) {
    gapsByStart.put(gap.start(), gap);
    gapsBySize.add(gap);
  }

  private void remove(Gap gap) {
    gapsByStart.remove(gap.start());
    gapsBySize.remove(gap);
  }
}
