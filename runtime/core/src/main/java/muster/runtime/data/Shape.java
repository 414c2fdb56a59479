package muster.runtime.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where the bytes of a datatype lie, measured from the first of them. A position counts bytes as a
 * message has them, and an offset as memory has them.
 */
abstract sealed class Shape {

  /** A repeated list is moved a field at a time, over few enough items to stay in the cache. */
  private static final long BYTES_A_BATCH = 4096;

  private static final int MOST_FIELDS_TO_BATCH = 16;

  final long size;

  private Shape(long size) {
    this.size = size;
  }

  /** Takes the blocks of a walk, many at a time where they are evenly spaced. */
  interface Sink {
    boolean needsOrder();

    void blocks(long offset, long stride, long position, long step, long length, long count);
  }

  /** Visits some bytes of the shape that lies at an offset, the first of them at this position. */
  abstract void walk(long offset, long skip, long bytes, long position, Sink sink);

  static Shape repeat(long count, long stride, Shape item) {
    if (count == 0 || item.size == 0) return new Run(0);
    if (count == 1) return item;
    if (item instanceof Run && stride == item.size) {
      return new Run(Math.multiplyExact(count, stride));
    }
    if (item instanceof Repeat inner && inner.count * inner.stride == stride) {
      return new Repeat(Math.multiplyExact(count, inner.count), inner.stride, inner.item);
    }
    return new Repeat(count, stride, item);
  }

  /** As {@link #walk}, over copies of this shape that follow each other without end. */
  final void walkRepeated(
      long offset, long stride, long skip, long bytes, long position, Sink sink) {
    if (bytes == 0) return;
    long at = offset + skip / size * stride;
    long inside = skip % size;
    long done = inside == 0 ? 0 : Math.min(bytes, size - inside);
    if (done > 0) {
      walk(at, inside, done, position, sink);
      at += stride;
    }
    long whole = (bytes - done) / size;
    if (whole > 0) walkWhole(at, stride, whole, position + done, sink);
    done += whole * size;
    if (done < bytes) walk(at + whole * stride, 0, bytes - done, position + done, sink);
  }

  void walkWhole(long offset, long stride, long count, long position, Sink sink) {
    for (long i = 0; i < count; i++) walk(offset + i * stride, 0, size, position + i * size, sink);
  }

  /** Bytes without a gap. */
  static final class Run extends Shape {
    Run(long size) {
      super(size);
    }

    @Override
    void walk(long offset, long skip, long bytes, long position, Sink sink) {
      sink.blocks(offset + skip, 0, position, 0, bytes, 1);
    }

    @Override
    void walkWhole(long offset, long stride, long count, long position, Sink sink) {
      if (stride == size) {
        walk(offset, 0, count * size, position, sink);
      } else {
        sink.blocks(offset, stride, position, size, size, count);
      }
    }
  }

  /** Evenly spaced copies of a shape. */
  static final class Repeat extends Shape {
    final long count;
    final long stride;
    final Shape item;

    private Repeat(long count, long stride, Shape item) {
      super(Math.multiplyExact(count, item.size));
      this.count = count;
      this.stride = stride;
      this.item = item;
    }

    @Override
    void walk(long offset, long skip, long bytes, long position, Sink sink) {
      item.walkRepeated(offset, stride, skip, bytes, position, sink);
    }
  }

  /** Parts at any offsets. A part that is null is a run. */
  static final class Sequence extends Shape {
    final long[] offsets;
    final @Nullable Shape[] parts;

    /** The position of each part, and then the size. */
    final long[] positions;

    private final boolean isFewRuns;

    private Sequence(long[] offsets, @Nullable Shape[] parts, long[] positions) {
      super(positions[parts.length]);
      this.offsets = offsets;
      this.parts = parts;
      this.positions = positions;
      boolean few = parts.length <= MOST_FIELDS_TO_BATCH;
      for (int i = 0; few && i < parts.length; i++) few = parts[i] == null;
      isFewRuns = few;
    }

    @Override
    void walk(long offset, long skip, long bytes, long position, Sink sink) {
      int found = skip == 0 ? 0 : Arrays.binarySearch(positions, skip);
      long from = skip;
      long end = skip + bytes;
      for (int i = found < 0 ? -found - 2 : found; from < end; i++) {
        long inside = from - positions[i];
        long length = Math.min(positions[i + 1], end) - from;
        Shape part = parts[i];
        if (part == null) {
          sink.blocks(offset + offsets[i] + inside, 0, position + from - skip, 0, length, 1);
        } else {
          part.walk(offset + offsets[i], inside, length, position + from - skip, sink);
        }
        from += length;
      }
    }

    @Override
    void walkWhole(long offset, long stride, long count, long position, Sink sink) {
      if (!isFewRuns || sink.needsOrder()) {
        super.walkWhole(offset, stride, count, position, sink);
        return;
      }
      long batch = Math.max(1, BYTES_A_BATCH / size);
      for (long first = 0; first < count; first += batch) {
        for (int i = 0; i < parts.length; i++) {
          sink.blocks(
              offset + first * stride + offsets[i],
              stride,
              position + first * size + positions[i],
              size,
              positions[i + 1] - positions[i],
              Math.min(batch, count - first));
        }
      }
    }
  }

  /** Gathers parts into the simplest shape that has them all. */
  static final class Builder {
    private long[] offsets = new long[4];
    private @Nullable Shape[] parts = new Shape[4];
    private long[] positions = new long[5];
    private int count;
    private long first;

    void add(long offset, Shape part) {
      if (part.size == 0) return;
      if (count == 0) first = offset;
      boolean isRun = part instanceof Run;
      int last = count - 1;
      if (isRun
          && count > 0
          && parts[last] == null
          && offsets[last] + length(last) == offset - first) {
        positions[count] = Math.addExact(positions[count], part.size);
        return;
      }
      if (count == parts.length) {
        offsets = Arrays.copyOf(offsets, 2 * count);
        parts = Arrays.copyOf(parts, 2 * count);
        positions = Arrays.copyOf(positions, 2 * count + 1);
      }
      offsets[count] = offset - first;
      parts[count] = isRun ? null : part;
      positions[count + 1] = Math.addExact(positions[count], part.size);
      count++;
    }

    /** The offset that was given for the first byte. */
    long first() {
      return first;
    }

    Shape build() {
      if (count == 0) return new Run(0);
      if (isEven()) {
        Shape part = parts[0];
        return repeat(count, offsets[1], part == null ? new Run(length(0)) : part);
      }
      return new Sequence(
          Arrays.copyOf(offsets, count),
          Arrays.copyOf(parts, count),
          Arrays.copyOf(positions, count + 1));
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isEven() {
      for (int i = 1; i < count; i++) {
        if (parts[i] != parts[0] || length(i) != length(0)) return false;
        if (offsets[i] - offsets[i - 1] != offsets[1]) return false;
      }
      return true;
    }

    private long length(int part) {
      return positions[part + 1] - positions[part];
    }
  }
}
