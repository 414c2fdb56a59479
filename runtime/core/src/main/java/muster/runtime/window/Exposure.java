package muster.runtime.window;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.MpiError;
import muster.runtime.data.Region;
import org.jspecify.annotations.Nullable;

/** The memory that a rank offers. Each part that it attaches begins where the last one ends. */
final class Exposure {
  private final List<Part> parts = new ArrayList<>();

  record Part(Region region, long start, long end) {}

  synchronized void attach(Region region, long bytes) {
    long start = parts.isEmpty() ? 0 : parts.getLast().end();
    parts.add(new Part(region, start, start + bytes));
  }

  synchronized void detach(Region region) {
    MemorySegment memory = region.memory();
    if (!parts.removeIf(part -> part.region().memory().equals(memory))) {
      throw new MpiError(MpiError.Kind.BASE, "the buffer is not attached to this window");
    }
  }

  /** The part that has all these bytes. */
  synchronized @Nullable Part holding(long from, long to) {
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (from >= part.start() && to <= part.end()) return part;
    }
    return null;
  }
}
