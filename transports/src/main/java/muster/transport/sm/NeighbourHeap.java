package muster.transport.sm;

import java.util.ArrayList;
import java.util.List;
import muster.libc.Descriptors;
import muster.libc.NativeException;
import muster.transport.Link;

/** A neighbour's {@link SharedHeap}, each part of which is mapped when it is first named. */
final class NeighbourHeap {
  private final Descriptors descriptors;
  private final long pid;
  private final List<Mapping> mappings = new ArrayList<>(0);

  private record Mapping(int fd, long address, long bytes) {}

  NeighbourHeap(Descriptors descriptors, long pid) {
    this.descriptors = descriptors;
    this.pid = pid;
  }

  long addressOf(long place) {
    Mapping mapping = mappingOf((int) (place >>> SharedHeap.OFFSET_BITS));
    long offset = place & ((1L << SharedHeap.OFFSET_BITS) - 1);
    return offset < mapping.bytes() ? mapping.address() + offset : Link.NOWHERE;
  }

  private Mapping mappingOf(int fd) {
    for (int i = 0; i < mappings.size(); i++) {
      if (mappings.get(i).fd() == fd) return mappings.get(i);
    }
    mappings.add(map(fd));
    return mappings.getLast();
  }

  private Mapping map(int theirs) {
    Mapping none = new Mapping(theirs, 0, 0);
    try {
      int fd = descriptors.openOfProcess(pid, theirs);
      try {
        if (descriptors.firstWord(fd) != Tract.MARK) return none;
        long bytes = descriptors.size(fd);
        long address = descriptors.map(fd, bytes);
        descriptors.keepOutOfDumps(address, bytes);
        return new Mapping(theirs, address, bytes);
      } finally {
        descriptors.close(fd);
      }
    } catch (NativeException limited) {
      return none;
    }
  }

  void close() {
    for (Mapping each : mappings) {
      if (each.bytes() > 0) descriptors.unmap(each.address(), each.bytes());
    }
  }
}
